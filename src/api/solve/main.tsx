import { mountPage } from '../../web/mount.tsx';
import { SolvePage } from './page.tsx';

mountPage(SolvePage);
