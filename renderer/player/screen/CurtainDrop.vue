<script setup lang="ts">
defineProps<{ title: string; words: string }>();
</script>

<template>
  <section class="curtain" aria-label="Curtain">
    <h1 dir="auto">{{ title }}</h1>
    <p>{{ words }}</p>
  </section>
</template>

<style scoped>
.curtain {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  gap: 0.6em;
  padding: 2em 4em;
  background:
    radial-gradient(38cqw 60cqh at 50% 50%, rgb(255 205 130 / 0.17), transparent),
    radial-gradient(90% 100% at 50% 45%, transparent 25%, rgb(5 2 4 / 0.88)),
    repeating-linear-gradient(90deg, transparent 0, rgb(0 0 0 / 0.3) 5.3cqw, transparent 11.9cqw),
    repeating-linear-gradient(90deg, #2a070e 0, #661424 2.6cqw, #4a0d19 4.4cqw, #2a070e 6.25cqw);
  text-align: center;
}

h1 {
  font-size: 3.4em;
  line-height: 1.1;
  text-shadow: 0 0.05em 0.4em #000;
}

p {
  color: #efd9cf;
  font-size: 1.2em;
}
</style>
