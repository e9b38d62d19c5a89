<script setup lang="ts">
import { renderSVG } from 'uqr';

defineProps<{ address: string }>();
</script>

<template>
  <img
    :src="`data:image/svg+xml,${encodeURIComponent(renderSVG(address, { border: 3, ecc: 'M' }))}`"
    alt="The QR code that phones join by"
  />
</template>
