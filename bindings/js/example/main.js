// A dungeon to walk with the arrow keys. Fetch the key, find the stairs, and the next floor is made.
import Phaser from "phaser";
import { make, Tile } from "warren";

const side = 24;
const sight = 9;
const colours = { [Tile.wall]: 0x4a5060, [Tile.floor]: 0xd9d2bf, [Tile.door]: 0xa9683a };

/** @type {import("warren").Recipe} */
const recipe = { algorithm: "bsp", options: { size: "40x25", locks: 1 } };

class Floor extends Phaser.Scene {
  create({ depth = 1 }) {
    const level = make(recipe, `example ${depth}`);
    const map = this.make.tilemap({ data: level.rows(), tileWidth: side, tileHeight: side });
    const layer = map.createLayer(0, map.addTilesetImage(this.tileset()) ?? []).forEachTile((tile) => tile.setAlpha(0));
    const goal = this.token(level.goal, 0xd93644);
    const keys = level.keys.map((at) => this.token(at, 0xe9b419));
    const hero = this.token(level.start, 0x1f9d55).setVisible(true);
    const status = this.add.text(8, 4, "");
    let at = level.start;

    /** @param {import("warren").Point} to */
    const enter = (to) => {
      const isThere = (/** @type {import("warren").Point} */ point) => point.x === to.x && point.y === to.y;
      if (!level.isOpen(to) || level.locks.some((step) => isThere(step.to) && keys[step.lock].active)) return;
      at = to;
      hero.setPosition((at.x + 0.5) * side, (at.y + 0.5) * side);
      keys.find((_, key) => isThere(level.keys[key]))?.destroy();
      status.setText(`Floor ${depth}, ${level.route(at).length - 1} steps from the stairs`);
      if (isThere(level.goal)) this.scene.restart({ depth: depth + 1 });

      layer.forEachTile((tile) => tile.setAlpha(Math.min(tile.alpha, 0.35)));
      for (const { x, y } of level.fieldOfView(at, sight)) layer.getTileAt(x, y)?.setAlpha(1);
      for (const token of [goal, ...keys]) token.setVisible(!!layer.getTileAtWorldXY(token.x, token.y)?.alpha);
    };

    for (const [key, [x, y]] of Object.entries({ UP: [0, -1], RIGHT: [1, 0], DOWN: [0, 1], LEFT: [-1, 0] })) {
      this.input.keyboard?.on(`keydown-${key}`, () => enter({ x: at.x + x, y: at.y + y }));
    }
    enter(at);
    document.title = `Floor ${depth}`;
  }

  /** A picture for each `Tile`, in a row. A game would load its own. */
  tileset() {
    if (this.textures.exists("tiles")) return "tiles";
    const pen = this.make.graphics();
    for (const tile of Object.values(Tile)) pen.fillStyle(colours[tile]).fillRect(tile * side, 0, side - 1, side - 1);
    pen.generateTexture("tiles", 3 * side, side);
    return "tiles";
  }

  /**
   * @param {import("warren").Point} at
   * @param {number} colour
   */
  token({ x, y }, colour) {
    return this.add.circle((x + 0.5) * side, (y + 0.5) * side, side / 3, colour).setVisible(false);
  }
}

new Phaser.Game({ width: 40 * side, height: 25 * side, backgroundColor: 0x14161b, scene: Floor });
