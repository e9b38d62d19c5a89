import '@fontsource-variable/fraunces';
import '@fontsource-variable/inter';
import { createApp } from 'vue';
import '../ui/theme.css';
import '../ui/base.css';
import '../ui/controls.css';
import { host } from './host';
import PhoneApp from './phone/PhoneApp.vue';
import ScreenApp from './screen/ScreenApp.vue';

createApp(host.onScreen ? ScreenApp : PhoneApp).mount('#app');
