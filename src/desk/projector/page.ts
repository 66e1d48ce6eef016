// The projector's page as a file, which `score --watch` keeps current.

import base from '../../report/html/base.css';
import { Html, html, page } from '../../report/html/html.ts';
import { fitText, pageAt } from './layout.ts';
import css from './page.css';
import type { Projection } from './projection.ts';
import { screensOf } from './screens.ts';

const RELOAD_SECONDS = 2;

/**
 * The page's script. The page keeps reloading and so remembers nothing, which is why the time of day picks the screen.
 */
const SHOW_A_SCREEN = `{
  const screens = document.querySelectorAll('template');
  const wall = document.querySelector('.projector');
  wall.append(screens[(${pageAt})(Date.now(), screens.length)].content);
  (${fitText})(wall);
}`;

/** `scoredAt` is a time of day, by which the organiser can tell that the page is current. */
export function projectorFile(projection: Projection, scoredAt?: string): string {
  const screens = screensOf(projection, scoredAt).map((screen) => html`<template>${screen}</template>\n`);
  const body = html`<div class="projector"></div>${screens}<script>${new Html(SHOW_A_SCREEN)}</script><div id="end"></div>`;
  // The browser keeps the old picture up until it has read as far as `end`, so a reload does not flicker.
  const head = html`<meta http-equiv="refresh" content="${RELOAD_SECONDS}"><link rel="expect" href="#end" blocking="render">`;
  return page(projection.title, base + css, body, head);
}
