// This is imported first, so that it takes the key out of the address before the router reads it.
import './core/host';
import '@fontsource-variable/fraunces';
import '@fontsource-variable/inter';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './ui/theme.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/layout.css';
import AppRoot from './app/AppRoot.vue';
import { router } from './app/router';
import { BOARDS } from './games/boards';
import { GAME_BOARDS } from './player/boards';
import { styleSecretsIn } from './ui/secret-style';

styleSecretsIn(document.body);

createApp(AppRoot).use(createPinia()).use(router).provide(GAME_BOARDS, BOARDS).mount('#app');
