import { app } from 'electron';

app.setName('Followspot');
