import { mountPage } from '../../web/mount.tsx';
import { ScorePage } from './page.tsx';

mountPage(ScorePage);
