import { useToasts } from '../../app/toasts';

export function copyText(text: string, done: string): Promise<void> {
  const toasts = useToasts();
  return navigator.clipboard.writeText(text).then(
    () => toasts.show(done),
    () => toasts.show('The clipboard is not open to this page. Save the file instead.', 'trouble'),
  );
}
