import { shell } from './shell';

const { file } = await shell.call('project');
document.body.textContent = file.name;
