import type { Component } from 'vue';

/** A line in a menu or a picker. */
export interface Choice {
  label: string;
  hint?: string;
  icon?: Component;
  keys?: string;
  run(): unknown;
}
