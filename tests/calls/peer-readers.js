// Phaser's and PixiJS's parsers, from a file's bytes to what a game draws from. Each gives the count of what it read.
import Phaser from 'phaser';
import { BitmapFont, Spritesheet, Texture, bitmapFontTextParser, bitmapFontXMLStringParser } from 'pixi.js';

/** @param {HTMLCanvasElement} picture @returns {Promise<Record<string, Record<string, (text: string) => number | Promise<number>>>>} */
export async function peerReaders(picture) {
  /** @type {Phaser.Game} */
  const game = await new Promise((booted) => { new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, callbacks: { postBoot: booted } }); });
  game.loop.stop();
  const texture = Texture.from(picture);
  let keys = 0;

  /** @param {string} text */
  function tiled(text) {
    const map = /** @type {any} */ (Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled('map', JSON.parse(text), true));
    return (map.layers[0]?.data.length ?? 0) * map.width + (map.objects[0]?.objects.length ?? 0);
  }
  /** @param {{ parse(text: string): import('pixi.js').BitmapFontData }} parser */
  const pixiFont = (parser) => (/** @type {string} */ text) => Object.keys(new BitmapFont({ data: parser.parse(text), textures: [texture] }).chars).length;
  return {
    phaser: {
      'csv.tmx': tiled,
      'base64.tmx': tiled,
      'objects.tmx': tiled,
      'objects.tmj': tiled,
      'csv.tmj': tiled,
      'sheet.json': (text) => (game.textures.addAtlasJSONHash(String(keys++), /** @type {any} */ (picture), JSON.parse(text))?.frameTotal ?? 0) - 1,
      'xml.fnt': (text) => {
        const page = /** @type {Phaser.Textures.Texture} */ (game.textures.addImage(String(keys++), /** @type {any} */ (picture)));
        const font = Phaser.GameObjects.BitmapText.ParseXMLBitmapFont(new DOMParser().parseFromString(text, 'text/xml'), page.get());
        return Object.keys(font.chars).length;
      },
    },
    pixi: {
      'sheet.json': (text) => Object.keys(new Spritesheet(texture, JSON.parse(text)).parseSync()).length,
      'text.fnt': pixiFont(bitmapFontTextParser),
      'xml.fnt': pixiFont(bitmapFontXMLStringParser),
    },
  };
}
