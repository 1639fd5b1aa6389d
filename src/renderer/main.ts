import '@fontsource-variable/inter';
import './pages/typefaces.css';
import './ui/theme.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { shell } from './shell';
import { Editor } from './state/editor.svelte';
import { restoreTheme } from './ui/theme';

restoreTheme();
mount(App, { target: document.body, props: { editor: new Editor(shell, await shell.call('project')) } });
