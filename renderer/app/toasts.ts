import { defineStore } from 'pinia';
import { ref } from 'vue';

interface Toast {
  id: number;
  text: string;
  /** A `lasting` one stays until it is closed. */
  tone: 'news' | 'trouble' | 'lasting';
}

const SHOWN_FOR = { news: 4000, trouble: 9000 };

export const useToasts = defineStore('toasts', () => {
  const all = ref<Toast[]>([]);
  let count = 0;

  function dismiss(id: number) {
    all.value = all.value.filter((toast) => toast.id !== id);
  }

  /** Takes the place of any passing message, so that they never pile up over the table. */
  function show(text: string, tone: Toast['tone'] = 'news') {
    const id = ++count;
    all.value = [
      ...all.value.filter((toast) => toast.tone === 'lasting' && toast.text !== text),
      { id, text, tone },
    ];
    if (tone !== 'lasting') setTimeout(dismiss, SHOWN_FOR[tone], id);
  }

  return { all, show, dismiss };
});
