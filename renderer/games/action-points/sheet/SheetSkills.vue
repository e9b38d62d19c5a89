<script setup lang="ts">
import { X } from '@lucide/vue';
import { ref, useId } from 'vue';
import type { Skill } from '#shared/games/action-points/schemas';
import type { CreatureView } from '#shared/games/action-points/views';
import { capital } from '#shared/words';
import EditableText from '../../../ui/EditableText.vue';
import IconButton from '../../../ui/IconButton.vue';
import NumberCell from '../controls/NumberCell.vue';
import { useCreatures } from '../creatures';
import { setter } from './setter';

const props = defineProps<{ who: CreatureView }>();
const [set, creatures, known] = [setter(props), useCreatures(), useId()];
const typed = ref('');

const change = (at: number, changes: Partial<Skill>) =>
  set({
    skills: props.who.build.skills.map((skill, index) => (index === at ? { ...skill, ...changes } : skill)),
  });

/** `Stealth +4, Dodge 2` adds both. One that is there already takes the new modifier. */
async function add() {
  const skills = new Map(props.who.build.skills.map((skill) => [skill.name.toLowerCase(), skill]));
  for (const entry of typed.value.split(/[,;]/).flatMap((one) => one.trim() || [])) {
    const [, name = entry, sign, digits = '0'] = /^(.*?\S)[\s:]*([-−+]?)\s*(\d+)$/.exec(entry) ?? [];
    const was = skills.get(name.toLowerCase()) ?? { name: capital(name), dice: '' };
    skills.set(name.toLowerCase(), {
      ...was,
      modifier: sign && sign !== '+' ? -Number(digits) : Number(digits),
    });
  }
  if (typed.value.trim() && (await set({ skills: [...skills.values()] })) !== undefined) typed.value = '';
}
</script>

<template>
  <section class="field" aria-label="Skills">
    <header class="row">
      <h3 class="eyebrow">Skills</h3>
      <span class="muted small grow">Any that is not here is +0.</span>
      <button v-if="who.pack && who.sheet.skills" class="button small quiet" @click="set({ skills: null })">
        Use the pack’s
      </button>
    </header>
    <ul>
      <li v-for="(skill, at) in who.skills" :key="skill.name" class="row hoverable">
        <EditableText
          class="grow"
          :value="skill.name"
          label="Name of the skill"
          :save="(name) => change(at, { name })"
          lazy
          required
        />
        <NumberCell
          :value="skill.modifier"
          :label="skill.name"
          :save="(modifier) => change(at, { modifier })"
        />
        <EditableText
          class="text"
          :value="skill.dice"
          :placeholder="skill.rolls"
          :label="`Dice of ${skill.name}`"
          :save="(dice) => change(at, { dice })"
          lazy
          boxed
        />
        <IconButton
          class="on-hover"
          :icon="X"
          :label="`Remove ${skill.name}`"
          @click="set({ skills: who.build.skills.toSpliced(at, 1) })"
        />
      </li>
    </ul>
    <input
      v-model="typed"
      class="input"
      dir="auto"
      aria-label="Add skills"
      placeholder="Add skills, as Brawn +4, Dodge 2, then Enter"
      :list="known"
      @keydown.enter="add"
    />
    <datalist :id="known">
      <option v-for="name in creatures.state?.skills" :key="name" :value="name" />
    </datalist>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(215px, 1fr));
  gap: 2px 8px;
  margin-left: -7px;
}

li {
  gap: 4px;
}
</style>
