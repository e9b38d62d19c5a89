<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui';
import { computed, shallowRef, useTemplateRef, watchPostEffect } from 'vue';
import { useRoute } from 'vue-router';
import '../../../shared/table/note-marks.css';
import type { NoteView } from '#shared/table/notes';
import { act, useRead } from '../../core/client';
import { useGoTo } from '../../core/go-to';
import { host } from '../../core/host';
import { useRoller } from '../dice/roller';
import { makeMapOf } from '../maps/maps';
import { scrollToAnchor, useSoughtHeading } from './sought-heading';
import { withButtons } from './text-buttons';

/**
 * Markdown as it is read: its links lead somewhere and its dice roll. It scrolls by itself, unless it is
 * `flowing` as one part of a longer page.
 */
const props = defineProps<{
  note: Pick<NoteView, 'name' | 'html' | 'folder'> & { id?: string };
  flowing?: boolean;
}>();
const [goTo, roller, route] = [useGoTo(), useRoller(), useRoute()];
const html = computed(() => withButtons(props.note.html, route.name === 'run'));

const [page, heading] = [useTemplateRef<HTMLElement>('page'), useSoughtHeading()];
watchPostEffect(() => {
  if (!page.value || !heading.sought || heading.sought.id !== props.note.id) return;
  scrollToAnchor(page.value, heading.sought.anchor);
  heading.sought = null;
});

const within = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null;

const pointed = shallowRef<HTMLElement | null>(null);
const id = computed(() => pointed.value?.dataset.id);
const card = useRead('links.card', () => (id.value ? { id: id.value } : null));
const point = (event: Event) => (pointed.value = within(event, '[data-id]'));

async function clicked(event: MouseEvent) {
  // Following a web link would take the console away from the table.
  if (within(event, 'a')) event.preventDefault();
  const button = within(event, 'button');
  const { dice, name, kind = 'note', id: target, heading: anchor } = button?.dataset ?? {};
  pointed.value = null;
  if (dice) {
    const gmOnly = button?.closest('.gm-only') ? true : undefined;
    // The note's name may be a secret, so the roll bears no label. It is the GM's roll, whoever has the spotlight.
    await roller.roll({ kind: 'roll', expression: dice, label: '', typed: {}, odds: null }, gmOnly, null);
    return;
  }
  const { draw, bringOn, count = '1', picture } = button?.dataset ?? {};
  if (draw) return act('lists.draw', { id: draw });
  if (bringOn) {
    const howMany = /^\d+$/.test(count) ? { count: Number(count) } : { roll: count };
    return act('bestiary.spawn', { id: bringOn, ...howMany, hidden: event.shiftKey || undefined });
  }
  if (picture) return makeMapOf(picture, props.note, (id) => goTo({ kind: 'map', id }));
  const to = name ? (await act('notes.add', { name }))?.id : target;
  if (anchor && !to && page.value) scrollToAnchor(page.value, anchor);
  if (!to) return;
  heading.sought = anchor ? { id: to, anchor } : null;
  await goTo({ kind, id: to });
}
</script>

<template>
  <div
    v-bind="flowing ? {} : { class: 'scroll', role: 'article', tabindex: 0, 'aria-label': note.name }"
    @click="clicked"
    @pointerover="point"
    @pointerleave="pointed = null"
    @focusin="point"
    @focusout="pointed = null"
  >
    <!-- eslint-disable-next-line vue/no-v-html -- main escapes any HTML in a note -->
    <div ref="page" class="page" dir="auto" v-html="html" />
    <PopoverRoot v-if="pointed && card && card.id === id" open>
      <PopoverAnchor :reference="pointed" />
      <PopoverPortal>
        <PopoverContent
          as-child
          :side-offset="6"
          :collision-padding="8"
          @open-auto-focus.prevent
          @close-auto-focus.prevent
        >
          <div class="floating row link-card" role="tooltip">
            <img v-if="card.portrait" :src="host.pictureUrl(card.portrait)" alt="" />
            <div class="grow">
              <p><b class="title">{{ card.name }}</b> <span class="muted small">{{ card.noun }}</span></p>
              <p class="small" dir="auto">{{ card.text }}</p>
            </div>
          </div>
        </PopoverContent>
      </PopoverPortal>
    </PopoverRoot>
  </div>
</template>

<style>
.floating.link-card {
  align-items: start;
  width: 320px;
  padding: 10px 12px;
}

.link-card img {
  width: 56px;
  height: 56px;
  border-radius: 8px;
  object-fit: cover;
}

[data-reka-popper-content-wrapper]:has(.link-card) {
  pointer-events: none;
}
</style>

<style scoped>
.page {
  line-height: 1.55;
}

.page :deep(:is(p, ul, ol, h1, h2, h3, h4, table, blockquote, pre, details, div)) {
  margin: 0 0 0.7em;
}

.page :deep(h1) {
  font-size: 1.6em;
}

.page :deep(h2) {
  font-size: 1.3em;
}

.page :deep(:is(ul, ol)) {
  padding-inline-start: 1.5em;
  list-style: revert;
}

.page :deep(li > :is(ul, ol)) {
  margin: 0;
}

.page :deep(blockquote) {
  padding-inline-start: 14px;
  border-inline-start: 2px solid var(--line);
  font-family: var(--title);
}

.page :deep(table) {
  border-collapse: collapse;
}

.page :deep(:is(td, th)) {
  padding: 3px 10px;
  border: 1px solid var(--line);
  text-align: start;
  overflow-wrap: normal;
}

.page :deep(pre) {
  font-size: 12px;
  white-space: pre-wrap;
}

.page :deep(summary) {
  color: var(--muted);
  font-size: 12px;
  cursor: pointer;
}

.page :deep(img) {
  max-width: 100%;
  max-height: 70vh;
  border-radius: 8px;
}

.page :deep(.link) {
  color: var(--mixed);
  text-decoration: underline;
  text-underline-offset: 0.18em;
}

.page :deep(.missing) {
  color: var(--muted);
  text-decoration-style: dashed;
}

.page :deep(.dice) {
  padding: 0 5px;
  border: 1px solid var(--muted);
  border-radius: 6px;
  font-weight: 600;
  line-height: 1.3;
}

/* What can be done with the list, the creature or the picture just before it. */
.page :deep(.does) {
  margin-inline-start: 0.3em;
  padding: 0 7px;
  border: 1px solid var(--line);
  border-radius: 99px;
  background: var(--raised);
  color: var(--text);
  font: 500 12px/19px var(--body);
  vertical-align: 0.08em;
  white-space: nowrap;
}

.page :deep(.does)::before {
  content: attr(data-says);
}

.page :deep(.does[data-picture]) {
  display: block;
  margin: 0;
}

.page :deep(:is(.does, .dice):hover) {
  border-color: var(--text);
}

.page :deep(hr) {
  margin: 0.9em 0;
  border: 0;
  border-top: 1px solid var(--line);
}

.page :deep(div.gm-only) {
  padding: 6px 10px 0;
}

.page :deep(.gm-only)::before {
  content: 'GM only ';
  font-size: 11px;
  font-weight: 600;
}
</style>
