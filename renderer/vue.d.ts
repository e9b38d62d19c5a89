// For ESLint, which reads .ts files without Vue's own type checker.
declare module '*.vue' {
  import type { DefineComponent } from 'vue';
  const component: DefineComponent;
  export default component;
}
