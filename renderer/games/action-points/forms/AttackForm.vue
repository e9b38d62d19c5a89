<script setup lang="ts">
import { Shield, SlidersHorizontal, Sword, UserPlus } from '@lucide/vue';
import { computed } from 'vue';
import { type Defence, flankingOptions, GUARDS } from '#shared/games/action-points/terms';
import { optionsOf } from '#shared/sheets/fields';
import { capital } from '#shared/words';
import { offerKeys } from '../../../core/actions';
import { useQuery } from '../../../core/client';
import { useStage } from '../../../table/stage';
import { following } from '../../../ui/options';
import PickerPopover from '../../../ui/PickerPopover.vue';
import PickOne from '../../../ui/PickOne.vue';
import PopOver from '../../../ui/PopOver.vue';
import NumberBox from '../controls/NumberBox.vue';
import WhoPicker from '../controls/WhoPicker.vue';
import { useCreatures } from '../creatures';
import { useDraft } from '../draft';
import PaceControl from './PaceControl.vue';
import RollPanel from './RollPanel.vue';

const picking = defineModel<boolean>('picking', { required: true });
const [creatures, draft, stage] = [useCreatures(), useDraft(), useStage()];
const { value: preview, error } = useQuery('action-points.previewAttack', () => draft.attack);

const guards = computed((): Defence[] => [...GUARDS[draft.kind], 'none']);
const WORDS = { dodge: 'dodges', block: 'blocks', parry: 'parries', hold: 'holds on', none: 'no defence' };
/** Which defence is the best cannot be shown while it rests on a foe's hidden figures. */
const defence = computed(
  () => draft.chosen.defence ?? (draft.exact ? (preview.value?.defence ?? 'none') : undefined),
);
const flankingHidden = computed(() => draft.target && !creatures.isOpen(draft.target));
const ESCAPES = optionsOf({ dodge: 'With Dodge', parry: 'With Parry' });

function wield(means: string | undefined) {
  draft.chosen = { ...draft.chosen, means, ap: undefined, defence: undefined };
}

function aim(target: string) {
  draft.chosen = { ...draft.chosen, target, defence: undefined, flanked: undefined };
}

const targets = computed(() => {
  const rank = (who: (typeof creatures.all)[number]) =>
    (who.id === draft.target?.id ? 0 : 1) +
    (who.pc === draft.actor?.pc ? 1 : 0) +
    (who.status === 'dead' ? 2 : 0);
  return creatures.all
    .filter((who) => !draft.acting.includes(who))
    .sort((a, b) => rank(a) - rank(b))
    .map((who) => ({
      label: who.name,
      hint: creatures.isOpen(who) ? who.conditions.join(' · ') : undefined,
      run: () => aim(who.id),
    }));
});

const nextWeapon = () => wield(following(draft.allMeans, draft.means));
const nextDefence = () => (draft.chosen.defence = following(guards.value, defence.value));
offerKeys(() => [
  { label: 'Next weapon, Subdue or Escape', keys: 'W', icon: Sword, run: nextWeapon },
  { label: 'Next defence', keys: 'G', icon: Shield, run: nextDefence },
]);
</script>

<template>
  <div class="row wrap">
    <WhoPicker label="Who attacks" :ids="draft.actors" @pick="draft.chosen = { actors: $event }" />
    <span class="row joined">
      <PickOne
        class="name-sized"
        label="Weapon"
        :options="draft.allMeans.map((one) => [one, capital(one.replace(/^with /, ''))] as const)"
        :value="draft.means"
        @pick="wield"
      />
      <kbd class="muted">W</kbd>
    </span>
    <span class="muted">{{ draft.kind === 'escape' ? 'from' : 'at' }}</span>
    <span v-if="draft.when === 'overwatch'">anyone in the Facing{{ draft.target ? ', such as' : '' }}</span>
    <button v-if="!draft.target" class="button small strong" @click="stage.prompt = 'cast'">
      <UserPlus /> Add a foe <kbd>A</kbd>
    </button>
    <PickerPopover
      v-else
      v-model="picking"
      label="The target"
      :choices="targets"
      none="Nobody else here has that name."
    >
      <button class="button small name-sized" title="The target">
        <span class="unseen">Target: </span><bdi class="clip title">{{ draft.target.name }}</bdi>
        <kbd class="muted">T</kbd>
      </button>
    </PickerPopover>
    <span v-if="!draft.later" class="row joined">
      <PickOne
        label="Defence"
        :options="guards.map((guard) => [guard, WORDS[guard]] as const)"
        :value="defence"
        :none="draft.exact ? undefined : 'best defence'"
        @update:value="draft.chosen.defence = $event"
      />
      <kbd class="muted">G</kbd>
    </span>
    <PopOver v-if="!draft.later || draft.ranged || draft.kind === 'escape'" :width="270">
      <template #trigger>
        <button class="button small quiet"><SlidersHorizontal /> More</button>
      </template>
      <div class="stack tight padded">
        <template v-if="!draft.later">
          <NumberBox v-model="draft.chosen.defenceAp" label="AP spent on the defence" usual="base" />
          <NumberBox v-model="draft.chosen.defenceModifier" label="Modifier to the defence" :usual="0" />
        </template>
        <NumberBox v-if="draft.ranged" v-model="draft.chosen.arcing" label="Arcing penalty" :usual="0" />
        <PickOne
          v-if="!draft.later"
          label="Angle between the attackers"
          :options="flankingOptions(draft.target?.sheet.flanked)"
          :value="draft.chosen.flanked ?? (flankingHidden ? undefined : draft.target?.sheet.flanked)"
          :none="flankingHidden ? 'Flanked as on its sheet' : undefined"
          @update:value="draft.chosen.flanked = $event"
        />
        <PickOne
          v-if="draft.kind === 'escape'"
          v-model:value="draft.chosen.using"
          label="Escape with"
          :options="ESCAPES"
          none="With the better skill"
        />
      </div>
    </PopOver>
  </div>
  <PaceControl :preview="preview">
    <label v-if="draft.ranged" class="row joined">
      <span class="muted small">Range</span>
      <input v-model="draft.chosen.range" class="input slim fit" maxlength="200" placeholder="in m" />
    </label>
  </PaceControl>
  <RollPanel :preview="preview" :fault="error?.message" />
</template>

<style scoped>
.padded > label {
  justify-content: space-between;
}
</style>
