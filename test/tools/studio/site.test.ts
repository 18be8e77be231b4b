import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from 'vitest';
import { usePlayground } from '../../support/playground';
import { testCode } from './site/code';
import { testDocument } from './site/document';
import { testFiles } from './site/files';
import { testInspector } from './site/inspector';
import { testMotion } from './site/motion';
import { testPhone } from './site/phone';
import { testPoses } from './site/poses';
import { testRig } from './site/rig';
import { testServed } from './site/served';
import { testStored } from './site/stored';
import { testSwing } from './site/swing';

// One file, so that the site is built once. Most tests share a page too, which is reset between them.
const site = usePlayground();

describe('the built site', () => {
  const visitor = {};
  beforeAll(async () => {
    Object.assign(visitor, await site.visit({ address: '#rig', permissions: ['clipboard-read', 'clipboard-write'] }));
  });
  beforeEach(async () => {
    await visitor.tab('Rig');
    for (const selector of ['[title=Reset]', '.notice button'])
      await visitor.page.locator(selector).first().dispatchEvent('click');
  });
  afterEach(() => expect(visitor.errors.splice(0)).toEqual([]));
  afterAll(() => visitor.page.close());

  describe('the document', () => testDocument(visitor));
  describe('poses and the chat', () => testPoses(visitor));
  describe('rigging', () => testRig(visitor));
  describe('swings', () => testSwing(visitor));
  describe('motion', () => testMotion(visitor));
  describe('files', () => testFiles(visitor));
  describe('copied code', () => testCode(visitor, site));
  describe('the inspector', () => testInspector(visitor));
});

describe('what a browser has stored', () => testStored(site));
describe('on a phone', () => testPhone(site));
describe('statepet studio FILE', () => testServed(site));
