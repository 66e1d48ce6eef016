import { mountPage } from '../../web/mount.tsx';
import { GamePage } from './page.tsx';

mountPage(GamePage);
