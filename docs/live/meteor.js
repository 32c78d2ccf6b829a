/* <sheen-meteor>, made with sheen */
(function (data) {
  "use strict";
  if (customElements.get(data.name)) return;
  const GLIDE_SECONDS = 0.3, MOST_PIXELS = 8192;

  // A list is a first value, then pairs of a distance and a value. A negative distance ends in a step.
  function along(keys, place, read, areSums) {
    if (typeof keys == "number") return keys;
    let start = 0, value = keys[0];
    for (let index = 1; index < keys.length && place > start; index += 2) {
      const span = Math.abs(keys[index]), next = areSums ? value + keys[index + 1] : keys[index + 1];
      if (place < start + span) return keys[index] < 0 ? read(value) : read(value) + (read(next) - read(value)) * (place - start) / span;
      start += span;
      value = next;
    }
    return read(value);
  }
  const number = (keys, at) => along(keys, at.row, row => along(row, at.column, value => value, true), false);
  const numbers = (list, at) => list[0] ? list.slice(1).map(keys => list[0] * number(keys, at)) : list.slice(1);
  const varies = keys => Array.isArray(keys) && keys.some(Array.isArray);
  const moves = node => varies(node.shown) || Object.keys(node).some(key =>
    key != "shown" && Array.isArray(node[key]) && node[key].some(key == "content" || key == "mask" ? moves : varies));
  for (const state of Object.values(data.states)) state.moves = state.seconds > 0 && state.nodes.some(moves);

  const pictures = [];
  const loaded = Promise.all(data.pictures.map(async (text, index) => {
    pictures[index] = await createImageBitmap(new Blob([Uint8Array.from(atob(text), letter => letter.charCodeAt(0))]));
  }));

  function outline(node, at) {
    if (node.glyph) return node.path || (node.path = new Path2D(node.glyph));
    const path = new Path2D(), points = numbers(node.geometry, at);
    if (!node.verbs) {
      const [x, y, width, height, radius] = points;
      if (width > 0 && height > 0) path.roundRect(x, y, width, height, Math.max(0, radius));
      return path;
    }
    let index = 0;
    for (const verb of node.verbs) {
      const [method, count] = { M: ["moveTo", 2], L: ["lineTo", 2], C: ["bezierCurveTo", 6], Z: ["closePath", 0] }[verb];
      path[method](...points.slice(index, index += count));
    }
    return path;
  }

  function paint(context, node, at) {
    const colors = numbers(node.colors, at), unit = value => Math.min(1, Math.max(0, value));
    const color = first => colors[first] < -0.5 ? `color-mix(in srgb,${at.ink} ${100 * unit(colors[first + 3])}%,transparent)`
      : `rgba(${colors.slice(first, first + 3).map(value => 255 * unit(value))},${unit(colors[first + 3])})`;
    if (!node.isGradient) return color(0);
    const ends = numbers(node.gradient, at), [x, y, radius] = ends;
    const gradient = ends.length > 3 ? context.createLinearGradient(...ends) : context.createRadialGradient(x, y, 0, x, y, Math.max(0, radius));
    for (let first = 0; first < colors.length; first += 5) gradient.addColorStop(unit(colors[first]), color(first + 1));
    return gradient;
  }

  function place(context, node, at) {
    const radians = list => numbers(list, at)[0] * Math.PI / 180;
    context.setTransform(at.view);
    context.translate(...numbers(node.position, at));
    context.rotate(radians(node.rotation));
    context.transform(1, 0, Math.tan(radians(node.skew)), 1, 0, 0);
    context.scale(...numbers(node.scale, at));
  }

  // All elements share the layers, as only one draws at a time.
  const layers = [];
  function layer(like, nodes, at, depth) {
    const context = layers[depth] || (layers[depth] = document.createElement("canvas").getContext("2d"));
    const { width, height } = like.canvas;
    if (context.canvas.width != width || context.canvas.height != height) Object.assign(context.canvas, { width, height });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    draw(context, nodes, at, depth + 1);
    context.resetTransform();
    return context;
  }

  // Where a canvas has no filter, a picture that is shrunk and enlarged stands in for a blur.
  function blur(context, content, pixels, at, depth) {
    if ("filter" in context) return context.filter = `blur(${pixels}px)`;
    const small = layer(context, [], at, depth + 1), { width, height } = content.canvas, shrink = Math.max(1, 2 * pixels);
    small.drawImage(content.canvas, 0, 0, width / shrink, height / shrink);
    content.clearRect(0, 0, width, height);
    content.drawImage(small.canvas, 0, 0, width / shrink, height / shrink, 0, 0, width, height);
  }

  function drawGroup(context, node, at, depth) {
    if (node.effect == "clip") {
      for (const shape of node.mask.filter(shape => number(shape.shown, at))) {
        place(context, shape, at);
        context.clip(outline(shape, at), shape.rule);
      }
      return draw(context, node.content, at, depth);
    }
    const content = layer(context, node.content, at, depth);
    if (node.effect == "fade") context.globalAlpha = Math.min(1, Math.max(0, numbers(node.amount, at)[0]));
    if (node.effect == "blur") blur(context, content, numbers(node.amount, at)[0] * Math.min(at.view.a, at.view.d), at, depth);
    if (node.effect == "mask") {
      const mask = layer(context, node.mask, at, depth + 1);
      content.globalCompositeOperation = "destination-in";
      content.drawImage(mask.canvas, 0, 0);
      content.globalCompositeOperation = "source-over";
    }
    context.resetTransform();
    context.drawImage(content.canvas, 0, 0);
  }

  function draw(context, nodes, at, depth) {
    for (const node of nodes) {
      if (!number(node.shown, at) || node.glyph && at.hidesText) continue;
      context.save();
      if (node.effect) drawGroup(context, node, at, depth);
      else place(context, node, at);
      if (node.size && pictures[node.picture]) context.drawImage(pictures[node.picture], 0, 0, ...node.size);
      if (node.rule) {
        context.fillStyle = paint(context, node, at);
        context.fill(outline(node, at), node.rule);
      }
      // A canvas passes over a width of 0, and keeps the one before.
      if (node.pen && numbers(node.amount, at)[0] > 0) {
        [context.lineCap, context.lineJoin, context.miterLimit] = node.pen;
        context.lineWidth = numbers(node.amount, at)[0];
        context.strokeStyle = paint(context, node, at);
        context.stroke(outline(node, at));
      }
      context.restore();
    }
  }

  const isIcon = data.width < 2 * data.height;
  const sheet = new CSSStyleSheet();
  // Of the grid's columns, the first asks for the export's width but gives way, and the second takes any more.
  sheet.replaceSync(`:host,div{aspect-ratio:auto ${data.width}/${data.height};min-width:0;min-height:0}
    :host{object-fit:contain;display:inline-block;vertical-align:middle;width:fit-content;height:fit-content;max-width:100%;flex-shrink:${isIcon ? 0 : 1}}
    :host([hidden]){display:none}div,canvas{width:100%;height:100%}
    div{display:grid;grid-template:minmax(0,1fr)/minmax(0,${data.width}px) minmax(0,1fr)}
    canvas{grid-column:1/3;contain:strict;aspect-ratio:auto;transition:color 1ms}`);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let hasWarned = false;
  const now = () => performance.now() / 1000;
  // Figures are rounded down, so that it is full only when all is done.
  const floor = amount => Math.floor(amount + 1e-9);

  customElements.define(data.name, class extends HTMLElement {
    static observedAttributes = ["value", "max", "state"];
    #context = document.createElement("canvas").getContext("2d");
    #sizes = new ResizeObserver(() => this.#wake());
    #sight = new IntersectionObserver(entries => { this.#isSeen = entries.pop().isIntersecting; this.#wake(); });
    #isSeen = false;
    // Until then, attributes come in any order.
    #wasConnected = false;
    #request = 0;
    // The percents that it glides between, and when it set out. Null while the value is unknown.
    #glide = null;
    // The state that it ends in, and when that starts. Null while the work runs.
    #ending = null;
    // A page that polls gives the same value again, which is no retry.
    #given = null;
    // Whether the page has set the state itself. No value then takes it away.
    #isStated = false;
    // What it tells screen readers through this gives way to the page's own attributes.
    #internals = this.attachInternals();
    #wake = () => {
      if (this.#isSeen && !this.#request) this.#request = requestAnimationFrame(() => this.#tick());
    };

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.appendChild(document.createElement("div")).append(this.#context.canvas);
      this.#context.canvas.setAttribute("aria-hidden", "true");
      // The transition is there only to tell when the page's colour of text has changed.
      this.#context.canvas.addEventListener("transitionend", this.#wake);
      loaded.then(this.#wake);
    }

    get max() {
      const max = parseFloat(this.getAttribute("max"));
      return max > 0 && max < Infinity ? max : data.total ?? 1;
    }
    set max(max) { if (max >= 0) this.setAttribute("max", max); }
    get value() { return Math.min(this.max, Math.max(0, parseFloat(this.getAttribute("value")) || 0)); }
    set value(value) {
      if (value === null || value === undefined || !isFinite(value)) this.removeAttribute("value");
      else this.setAttribute("value", value);
    }
    get state() { return this.getAttribute("state"); }
    set state(state) { state ? this.setAttribute("state", state) : this.removeAttribute("state"); }
    get position() { return this.hasAttribute("value") ? this.value / this.max : -1; }

    finish() {
      this.value = this.max;
      this.state = "success";
      this.#isStated = false;
    }

    fail() {
      this.state = "failure";
      this.#isStated = false;
    }

    connectedCallback() {
      // A page may have set these before the script came.
      for (const name of ["max", "value", "state"].filter(name => Object.hasOwn(this, name))) {
        const given = this[name];
        delete this[name];
        this[name] = given;
      }
      this.#wasConnected = true;
      this.#follow();
      if (!this.hasAttribute("role")) this.setAttribute("role", "progressbar");
      this.#sizes.observe(this);
      this.#sight.observe(this);
      calm.addEventListener("change", this.#wake);
      addEventListener("resize", this.#wake);
    }

    disconnectedCallback() {
      this.#sizes.disconnect();
      this.#sight.disconnect();
      calm.removeEventListener("change", this.#wake);
      removeEventListener("resize", this.#wake);
      this.#isSeen = false;
    }

    attributeChangedCallback(name) {
      if (name == "state") this.#isStated = true;
      this.#follow();
    }

    #speak() {
      const count = this.#glide && this.#items && `${+(data.total * this.#count / this.#items).toFixed(9)} of ${data.total}`;
      const figure = count || this.#glide && `${this.#glide.to}%`;
      if (!this.#ending) this.#internals.ariaValueText = count || null;
      else this.#internals.ariaValueText = this.#ending.name == "success" ? "done" : figure ? `failed at ${figure}` : "failed";
    }

    get #isMiscounted() { return "items" in data && parseFloat(this.getAttribute("max") ?? data.total) != data.total; }

    get #items() { return this.#isMiscounted ? 0 : data.items ?? 0; }
    get #count() { return floor(this.#items * this.position); }

    #follow() {
      const given = this.hasAttribute("value") ? parseFloat(this.getAttribute("value")) || 0 : null;
      const isRetry = this.#ending && !this.#isStated && (this.#ending.name == "failure" ? given !== this.#given : this.position != 1);
      this.#given = given;
      if (isRetry) return this.removeAttribute("state");
      if (!this.#wasConnected) return;
      const name = ["success", "failure"].find(name => name == this.state);
      // The picture of a percent shows the highest count that rounds down to it, so it must wait for that count.
      const most = this.#items ? floor(100 * (this.#count + 1) / this.#items) - 1 : 100;
      const to = name == "success" ? 100 : given === null ? null : Math.min(most, floor(100 * this.position));
      if (to === null) this.removeAttribute("aria-valuenow");
      else this.setAttribute("aria-valuenow", to);
      if (to === null) this.#glide = null;
      else if (to !== this.#glide?.to) this.#glide = { from: this.#glide && this.#isSeen ? this.#percent(now()) : to, to, start: now() };
      const delay = name == "success" && this.#percent(now()) < 100 ? GLIDE_SECONDS : 0;
      if (name != this.#ending?.name) this.#ending = name ? { name, start: now() + delay } : null;
      this.#speak();
      this.#wake();
    }

    #percent(time) {
      const { from, to, start } = this.#glide, left = calm.matches ? 0 : Math.max(0, 1 - (time - start) / GLIDE_SECONDS);
      return to + (from - to) * left * left;
    }

    // Draws the present moment, and asks for another only if that will differ.
    #tick() {
      this.#request = 0;
      if (!this.#isSeen) return;
      const time = now(), isEnding = this.#ending && (calm.matches || time >= this.#ending.start);
      const ending = this.#ending?.name == "failure" && this.#glide ? "failing" : this.#ending?.name;
      const name = isEnding ? ending : this.#glide ? "progress" : "loop", state = data.states[name];
      const row = name == "progress" || name == "failing" ? this.#percent(time) : 0;
      let share = name == "loop" ? 0.25 : 0;
      if (isEnding) share = calm.matches || !state.moves ? 1 : Math.min(1, (time - this.#ending.start) / state.seconds);
      else if (state.moves && !calm.matches) share = time / state.seconds % 1;
      this.#paint(state, row, share * state.steps);
      const glides = this.#glide && this.#percent(time) != this.#glide.to;
      if (glides || (isEnding ? share < 1 : this.#ending || state.moves && !calm.matches)) this.#wake();
    }

    // In the screen's own pixels, and in the middle of a box of other proportions unless the page says to fill that.
    #paint(state, row, column) {
      const context = this.#context, { clientWidth, clientHeight } = context.canvas;
      const zoom = Math.max(1, this.getBoundingClientRect().width / this.offsetWidth || 1) * (visualViewport?.scale || 1);
      const density = Math.min(devicePixelRatio * (zoom < 1.02 ? 1 : zoom), MOST_PIXELS / Math.max(clientWidth, clientHeight));
      const width = Math.round(clientWidth * density), height = Math.round(clientHeight * density);
      if (!(width > 0 && height > 0)) return;
      if (context.canvas.width != width || context.canvas.height != height) Object.assign(context.canvas, { width, height });
      const scale = Math.min(width / data.width, height / data.height);
      const { objectFit, color: ink } = getComputedStyle(this);
      const [across, down] = objectFit == "fill" ? [width / data.width, height / data.height] : [scale, scale];
      const view = new DOMMatrix([across, 0, 0, down, (width - across * data.width) / 2, (height - down * data.height) / 2]);
      context.clearRect(0, 0, width, height);
      context.save();
      context.setTransform(view);
      context.beginPath();
      context.rect(0, 0, data.width, data.height);
      context.clip();
      if (this.#isMiscounted && !hasWarned) {
        console.warn(`<${data.name}> was exported to count to ${data.total}, so with another max its text is left out`);
        hasWarned = true;
      }
      draw(context, state.nodes, { row, column, view, ink, hidesText: this.#isMiscounted }, 0);
      context.restore();
    }
  });
})({"name":"sheen-meteor","width":480,"height":24,"pictures":[],"states":{"progress":{"seconds":2.4,"steps":72,"nodes":[{"shown":1,"verbs":"ML","pen":["round","miter",4],"geometry":[0,12,12,468,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,2]},{"shown":[1,-9,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,520,[[126,11,4,12,6,7,-3,14,-13,9,-1,19,7]],520,[[152,30,1,22,-3,20,2]],[[527,30,-2,22,3,20,-1]],158,[[553,11,-5,12,-6,7,3,14,14,9,0,19,-6]],158,[[527,30,-2,22,3,20,-1]],158,520,[[164,30,-1,22,3,20,-2]],520,[[190,11,-4,12,-6,7,3,14,13,9,1,19,-7]],520,[[164,30,-1,22,3,20,-2]],[[514,30,1,22,-3,20,2]],158,[[488,11,4,12,6,7,-2,14,-14,9,0,19,6]],158,[[514,30,1,22,-3,20,2]],158,520,[[152,30,1,22,-3,20,2]],520,[[126,11,4,12,6,7,-3,14,-13,9,-1,19,7]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[128,4,-4,5,-14,8,-28,4,-9,3,-2,3,3,3,11,4,21,6,37,3,14,3,8,3,1,5,-5,12,-28,5,-5],3,[128,4,-4,5,-14,8,-28,4,-9,3,-2,3,3,3,11,4,21,6,37,3,14,3,8,3,1,5,-5,12,-28,5,-5],1,[108,4,-4,5,-11,9,-27,4,-6,3,0,3,5,4,15,9,44,3,11,3,5,5,-2,7,-12,8,-15,5,-3],4,[10,26,-4,22,8,24,-4]]]},{"shown":[1,-16,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,780,[[18,10,-4,12,-7,28,-4,10,8,10,7]],780,[[37,51,-3,21,3]],[[785,51,3,21,-3]],42,[[804,10,4,12,7,28,4,10,-8,10,-7]],42,[[785,51,3,21,-3]],42,780,[[47,51,3,21,-3]],780,[[66,10,4,12,7,28,4,10,-8,10,-7]],780,[[47,51,3,21,-3]],[[775,51,-3,21,3]],42,[[756,10,-4,12,-7,28,-4,10,8,10,7]],42,[[775,51,-3,21,3]],42,780,[[37,51,-3,21,3]],780,[[18,10,-4,12,-7,28,-4,10,8,10,7]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[79,3,3,4,9,10,39,4,9,4,3,7,5,12,15,5,1,3,-5,3,-11,10,-51,3,-11,3,-5,1,-1],10,[79,3,3,4,9,10,39,4,9,4,3,7,5,12,15,5,1,3,-5,3,-11,10,-51,3,-11,3,-5,1,-1],5,[4,42,4,18,-2,12,-2]]]},{"shown":[1,-27,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1220,[[122,8,3,13,12,10,-1,17,-6,13,-5,11,-3]],1220,[[151,30,3,42,-3]],[[1228,30,-3,42,3]],158,[[1257,8,-4,13,-11,10,0,17,6,13,5,11,4]],158,[[1228,30,-3,42,3]],158,1220,[[165,30,-3,42,3]],1220,[[194,8,-3,13,-12,10,1,17,6,13,5,11,3]],1220,[[165,30,-3,42,3]],[[1213,30,3,42,-3]],158,[[1184,8,4,13,11,10,-1,17,-5,13,-5,11,-4]],158,[[1213,30,3,42,-3]],158,1220,[[151,30,3,42,-3]],1220,[[122,8,3,13,12,10,-1,17,-6,13,-5,11,-3]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[150,3,-3,3,-10,4,-19,7,-38,3,-11,3,-6,4,1,5,9,10,23,5,6,4,2,5,10,10,29,4,6,2,1],21,[150,3,-3,3,-10,4,-19,7,-38,3,-11,3,-6,4,1,5,9,10,23,5,6,4,2,5,10,10,29,4,6,2,1],1,[138,3,-3,3,-8,5,-24,6,-29,3,-11,3,-5,4,1,6,10,9,20,5,5,5,3,5,11,9,24,4,6],4,[24,9,-4,12,-9,11,1,16,5,14,4,10,3]]]},{"shown":[1,-35,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1498,[[12,26,-5,22,7,24,-2]],1498,36,1504,42,[[1528,26,5,22,-7,24,2]],42,1504,42,1498,48,1498,[[72,26,5,22,-7,24,2]],1498,48,1492,42,[[1468,26,-5,22,7,24,-2]],42,1492,42,1498,36,1498,[[12,26,-5,22,7,24,-2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[113,5,3,14,24,5,3,5,-4,7,-16,7,-16,5,-4,11,5,12,5],28,[113,5,3,14,24,5,3,5,-4,7,-16,7,-16,5,-4,11,5,12,5],1,[111,5,3,14,23,5,3,5,-4,7,-15,7,-16,5,-4,11,4,12,6],5,3]]},{"shown":[1,-43,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1820,[[130,32,4,22,0,18,-4]],1820,[[152,65,1,7,-1]],1826,158,[[1848,32,-4,22,0,18,4]],158,1826,158,1820,[[164,65,-1,7,1]],1820,[[186,32,-4,22,0,18,4]],1820,[[164,65,-1,7,1]],[[1814,65,1,7,-1]],158,[[1792,32,4,22,1,18,-5]],158,[[1814,65,1,7,-1]],158,1820,[[152,65,1,7,-1]],1820,[[130,32,4,22,0,18,-4]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[106,6,-4,14,-17,15,-6,12,-5,5,2,7,12,8,14,5,4],37,[106,6,-4,14,-17,15,-6,12,-5,5,2,7,12,8,14,5,4],1,[93,7,-4,13,-14,17,-6,11,-4,6,4,13,21,5,3],4,[13,49,-4,23,4]]]},{"shown":[1,-51,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2137,[[16,10,-5,12,-7,11,2,14,6,25,4]],2137,[[37,32,-2,40,2]],[[2142,32,2,40,-2]],42,[[2163,10,4,12,8,11,-3,14,-5,25,-4]],42,[[2142,32,2,40,-2]],42,2137,[[47,32,2,40,-2]],2137,[[68,10,5,12,7,11,-2,14,-6,25,-4]],2137,[[47,32,2,40,-2]],[[2131,32,-2,40,2]],42,[[2110,10,-4,12,-7,11,2,14,6,25,3]],42,[[2131,32,-2,40,2]],42,2137,[[37,32,-2,40,2]],2137,[[16,10,-5,12,-7,11,2,14,6,25,4]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[95,3,2,4,10,10,40,4,10,3,3,4,-3,5,-11,9,-25,4,-6,8,-4,14,-15,4,-1],45,[95,3,2,4,10,10,40,4,10,3,3,4,-3,5,-11,9,-25,4,-6,8,-4,14,-15,4,-1],1,[89,3,3,4,9,10,38,4,9,4,3,5,-7,12,-30,5,-6,7,-3,14,-15,4,-1],4,[17,10,5,12,7,11,-2,14,-6,25,-4]]]},{"shown":[1,-62,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2519,[[126,25,7,22,-9,25,2]],2519,152,2525,158,[[2551,25,-7,22,9,25,-2]],158,2525,158,2519,164,2519,[[190,25,-7,22,9,25,-2]],2519,164,[[2512,35,1,37,-1]],158,[[2486,25,7,22,-9,25,2]],158,[[2512,35,1,37,-1]],158,2519,152,2519,[[126,25,7,22,-9,25,2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[127,5,-4,7,-16,7,-15,5,-4,4,3,5,12,9,28,4,6,7,0,17,-10],55,[127,5,-4,7,-16,7,-15,5,-4,4,3,5,12,9,28,4,6,7,0,17,-10],1,[121,5,-4,8,-17,6,-13,5,-3,4,3,5,11,9,26,4,7,7,-1,17,-9],5,0]]},{"shown":[1,-69,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2798,[[16,27,5,31,-2,14,-3]],2798,37,2803,42,[[2824,27,-5,31,2,14,3]],42,2803,42,2798,47,2798,[[68,27,-5,31,2,14,3]],2798,47,2793,42,[[2772,27,5,31,-2,14,-3]],42,2793,42,2798,37,2798,[[16,27,5,31,-2,14,-3]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[91,6,-4,13,-21,6,-3,27,6,10,13,7,8,3,1],63,[91,6,-4,13,-21,6,-3,27,6,10,13,7,8,3,1],2,[58,7,-3,13,-13,11,-1,22,3,16,14],3,[6,41,-1,31,1]]]},{"shown":[1,-79,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3176,[[127,14,5,11,3,11,-6,11,-6,25,4]],3176,[[152,33,1,27,-2,12,1]],[[3182,33,-1,27,2,12,-1]],158,[[3207,14,-5,11,-3,11,6,11,6,25,-4]],158,[[3182,33,-1,27,2,12,-1]],158,3176,[[164,33,-1,27,2,12,-1]],3176,[[189,14,-5,11,-3,11,6,11,6,25,-4]],3176,[[164,33,-1,27,2,12,-1]],[[3170,33,1,27,-2,12,1]],158,[[3145,14,5,11,3,11,-6,11,-6,25,4]],158,[[3170,33,1,27,-2,12,1]],158,3176,[[152,33,1,27,-2,12,1]],3176,[[127,14,5,11,3,11,-6,11,-6,25,4]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[121,4,-3,6,-13,8,-21,5,-6,3,1,4,8,6,23,6,23,4,8,5,0,8,-8,9,-11,4,-1],73,[121,4,-3,6,-13,8,-21,5,-6,3,1,4,8,6,23,6,23,4,8,5,0,8,-8,9,-11,4,-1],3,[53,7,-4,13,-13,6,-1,6,6,11,19,6,2,14,-6,9,-3],2,[7,29,-2,22,3,21,-1]]]},{"shown":[1,-89,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3566,4,3566,34,3574,42,3604,42,3574,42,3566,50,3566,80,3566,50,3559,42,3528,42,3559,42,3566,34,3566,4],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[158,27,-4,45,4],83,[158,27,-4,45,4],1,[138,28,-4,44,4],4,18]]},{"shown":[1,-96,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3844,[[127,25,6,11,-5,11,-6,25,5]],3844,[[152,34,0,27,-1,11,1]],[[3850,34,0,27,1,11,-1]],158,[[3875,25,-6,11,6,11,5,25,-5]],158,[[3850,34,0,27,1,11,-1]],158,3844,[[164,34,0,27,1,11,-1]],3844,[[189,25,-6,11,5,11,6,25,-5]],3844,[[164,34,0,27,1,11,-1]],3838,158,[[3813,25,6,11,-5,11,-6,25,5]],158,3838,158,3844,[[152,34,0,27,-1,11,1]],3844,[[127,25,6,11,-5,11,-6,25,5]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[122,5,-4,8,-16,6,-12,5,-3,4,4,4,11,9,33,4,10,4,2,6,-5,12,-18,5,-2],90,[122,5,-4,8,-16,6,-12,5,-3,4,4,4,11,9,33,4,10,4,2,6,-5,12,-18,5,-2],1,[113,5,-3,14,-26,5,-3,4,3,5,14,8,28,4,9,4,2,6,-5,12,-16,5,-3],4,[21,25,-6,12,6,11,4,24,-4]]]},{"shown":[0,-1,1],"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,100,108,[138,1,138,99,3900],150,[138,1,138,99,3900],50,100,93],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,50,50,[69,1,69,99,1950],50],"colors":[0,0,0.4157,0.2392,0.9098,0.055,0.3333,0.4157,0.2392,0.9098,0.22,0.6667,0.1843,0.4824,1,0.22,1,0.098,0.7843,0.902,0.22]},{"shown":[0,-1,1],"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,100,105,[138,1,138,99,3900],130,[138,1,138,99,3900],70,100,96],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,50,50,[69,1,69,99,1950],50],"colors":[0,0,0.4157,0.2392,0.9098,0.25,0.3333,0.4157,0.2392,0.9098,1,0.6667,0.1843,0.4824,1,1,1,0.098,0.7843,0.902,1]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0.12,[0,100,3800],0,200,200,100],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[50,100,1950],50,50],"colors":[0,0,0.098,0.7843,0.902,1,0.1667,0.098,0.7843,0.902,0.85,0.3333,0.098,0.7843,0.902,0.55,0.5,0.098,0.7843,0.902,0.28,0.6667,0.098,0.7843,0.902,0.11,0.8333,0.098,0.7843,0.902,0.03,1,0.098,0.7843,0.902,0]},{"shown":1,"rule":"nonzero","geometry":[0.12,[64,100,3864],64,[72,100,72],72,[36,100,36]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0.098,0.7843,0.902,1]},{"shown":1,"rule":"nonzero","geometry":[0.12,[78,100,3878],78,[44,100,44],44,[22,100,22]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},"loop":{"seconds":2.4,"steps":72,"nodes":[{"shown":1,"verbs":"ML","pen":["round","miter",4],"geometry":[0,12,12,468,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,2]},{"shown":[[0,-5,1,-63,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,139,[[15,10,-2,14,-5,10,4,12,8,17,-3,9,-1]],139,[[37,33,-1,26,1]],[[144,33,1,26,-1]],42,[[166,10,2,14,5,10,-5,12,-7,17,3,9,1]],42,[[144,33,1,26,-1]],42,139,[[47,33,1,26,-1]],139,[[69,10,2,14,5,10,-4,12,-8,17,3,9,1]],139,[[47,33,1,26,-1]],[[133,33,0,26,1]],42,[[111,10,-2,14,-4,10,4,12,8,17,-3,9,-1]],42,[[133,33,0,26,1]],42,139,[[37,33,-1,26,1]],139,[[15,10,-2,14,-5,10,4,12,8,17,-3,9,-1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[20,5,0,1,39,1,45,11,27,5,5,3,-1,4,-8,6,-24,6,-23,4,-9,4,0,6,6,9,14,1,-38,1,-35]]]},{"shown":[[1,-7,-1,-2,1,-55,-1,-2,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,520,[[126,8,1,11,8,8,0,10,-9,9,-7,12,2,14,5]],520,[[152,30,1,22,-3,20,2]],[[527,30,-2,22,3,20,-1]],158,[[553,8,-2,11,-8,8,0,10,9,9,7,12,-2,14,-4]],158,[[527,30,-2,22,3,20,-1]],158,520,[[164,30,-1,22,3,20,-2]],520,[[190,8,-1,11,-8,8,0,10,9,9,7,12,-2,14,-5]],520,[[164,30,-1,22,3,20,-2]],[[514,30,1,22,-3,20,2]],158,[[488,8,1,11,8,8,1,10,-10,9,-7,12,2,14,5]],158,[[514,30,1,22,-3,20,2]],158,520,[[152,30,1,22,-3,20,2]],520,[[126,8,1,11,8,8,0,10,-9,9,-7,12,2,14,5]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[128,4,-4,1,-37,1,-48,2,0,1,-19,-1,64,1,19,7,-24,4,-7,3,-1,3,6,3,12,6,36,4,23,3,12,3,6,4,-1,5,-8,5,-12,1,-32,1,-88,2,0,1,19,1,50,1,36,4,-2]]]},{"shown":[[1,-10,-1,-1,1,-51,-1,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,780,[[18,10,-3,11,-8,29,-4,10,8,10,7]],780,[[37,51,-3,21,3]],[[785,51,3,21,-3]],42,[[804,10,3,11,8,29,4,10,-8,10,-7]],42,[[785,51,3,21,-3]],42,780,[[47,51,3,21,-3]],780,[[66,10,3,11,8,29,4,10,-8,10,-7]],780,[[47,51,3,21,-3]],[[775,51,-3,21,3]],42,[[756,10,-3,11,-7,29,-5,10,8,10,7]],42,[[775,51,-3,21,3]],42,780,[[37,51,-3,21,3]],780,[[18,10,-3,11,-8,29,-4,10,8,10,7]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[79,3,3,4,9,1,-27,1,-52,1,0,1,4,-1,78,1,21,5,18,4,8,8,4,14,17,5,1,3,-5,3,-11,4,-20,1,-24,-1,-86,1,0,1,-5,1,56,1,28,3,-11,3,-5,1,-1]]]},{"shown":[[1,-13,-1,-1,1,-45,-1,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1220,[[122,8,3,5,4,6,7,8,1,21,-7,13,-5,11,-3]],1220,[[151,30,3,42,-3]],[[1228,30,-3,42,3]],158,[[1257,8,-4,5,-4,6,-6,8,-2,21,7,13,5,11,4]],158,[[1228,30,-3,42,3]],158,1220,[[165,30,-3,42,3]],1220,[[194,8,-3,5,-4,6,-7,8,-1,21,7,13,5,11,3]],1220,[[165,30,-3,42,3]],[[1213,30,3,42,-3]],158,[[1184,8,4,5,4,6,6,8,1,21,-6,13,-5,11,-4]],158,[[1213,30,3,42,-3]],158,1220,[[151,30,3,42,-3]],1220,[[122,8,3,5,4,6,7,8,1,21,-7,13,-5,11,-3]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[150,3,-3,3,-10,4,-19,1,-6,-1,-75,1,0,1,-23,1,70,1,1,3,-13,3,-8,3,-1,5,6,12,27,5,6,4,2,5,10,1,-4,-1,-92,1,0,1,26,-1,85,6,16,4,5]]]},{"shown":[[1,-15,-1,-1,1,-41,-1,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1498,[[12,26,-5,22,7,24,-2]],1498,36,1504,42,[[1528,26,5,22,-7,24,2]],42,1504,42,1498,48,1498,[[72,26,5,22,-7,24,2]],1498,48,1492,42,[[1468,26,-5,22,7,24,-2]],42,1492,42,1498,36,1498,[[12,26,-5,22,7,24,-2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[113,5,3,8,14,-1,-98,1,0,1,17,-1,88,6,6,5,-2,6,-13,8,-19,5,-6,8,2,-1,-67,1,0,1,-12,-1,82,12,5]]]},{"shown":[[1,-17,-1,-1,1,-37,-1,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1820,[[130,32,4,23,0,17,-4]],1820,[[152,65,1,7,-1]],1826,158,[[1848,32,-4,23,0,17,4]],158,1826,158,1820,[[164,65,-1,7,1]],1820,[[186,32,-4,23,0,17,4]],1820,[[164,65,-1,7,1]],[[1814,65,1,7,-1]],158,[[1792,32,4,23,1,17,-5]],158,[[1814,65,1,7,-1]],158,1820,[[152,65,1,7,-1]],1820,[[130,32,4,23,0,17,-4]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[106,6,-4,9,-12,-1,-68,1,0,1,13,-1,51,18,-8,11,-4,5,3,-1,-46,1,0,1,-10,-1,63,10,18,5,4]]]},{"shown":[[1,-19,-1,-1,1,-33,-1,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2137,[[16,10,-5,12,-7,11,2,14,6,25,4]],2137,[[37,32,-2,40,2]],[[2142,32,2,40,-2]],42,[[2163,10,4,12,8,11,-3,14,-5,25,-4]],42,[[2142,32,2,40,-2]],42,2137,[[47,32,2,40,-2]],2137,[[68,10,5,12,7,11,-2,14,-6,25,-4]],2137,[[47,32,2,40,-2]],[[2131,32,-2,40,2]],42,[[2110,10,-4,12,-7,11,2,14,6,25,3]],42,[[2131,32,-2,40,2]],42,2137,[[37,32,-2,40,2]],2137,[[16,10,-5,12,-7,11,2,14,6,25,4]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[95,3,2,4,10,10,40,-1,-119,1,0,1,45,1,84,3,3,4,-3,5,-11,9,-25,4,-6,5,-1,-1,-61,1,0,1,-33,1,90,13,-14,4,-1]]]},{"shown":[[1,-21,-1,-1,1,-29,-1,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2519,[[126,25,7,22,-9,25,2]],2519,152,2525,158,[[2551,25,-7,22,9,25,-2]],158,2525,158,2519,164,2519,[[190,25,-7,22,9,25,-2]],2519,164,[[2512,35,1,37,-1]],158,[[2486,25,7,22,-9,25,2]],158,[[2512,35,1,37,-1]],158,2519,152,2519,[[126,25,7,22,-9,25,2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[127,5,-4,7,-16,7,-15,-1,-52,1,0,1,-26,1,67,1,7,4,3,5,12,9,28,4,6,2,1,1,-11,-1,-106,1,0,1,40,1,76,17,-10]]]},{"shown":[[1,-23,-1,-1,1,-25,-1,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2798,[[16,27,5,31,-2,14,-3]],2798,37,2803,42,[[2824,27,-5,31,2,14,3]],42,2803,42,2798,47,2798,[[68,27,-5,31,2,14,3]],2798,47,2793,42,[[2772,27,5,31,-2,14,-3]],42,2793,42,2798,37,2798,[[16,27,5,31,-2,14,-3]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[91,6,-4,13,-21,2,-2,-1,-49,2,1,-1,45,1,2,20,4,1,-3,-1,-46,2,-2,-1,52,8,9,9,12,4,2]]]},{"shown":[[1,-25,-1,-2,1,-19,-1,-2,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3176,[[127,14,5,12,3,20,-12,17,3,9,1]],3176,[[152,33,1,27,-2,12,1]],[[3182,33,-1,27,2,12,-1]],158,[[3207,14,-5,12,-3,20,12,17,-3,9,-1]],158,[[3182,33,-1,27,2,12,-1]],158,3176,[[164,33,-1,27,2,12,-1]],3176,[[189,14,-5,12,-3,20,12,17,-3,9,-1]],3176,[[164,33,-1,27,2,12,-1]],[[3170,33,1,27,-2,12,1]],158,[[3145,14,5,12,3,20,-12,17,3,9,1]],158,[[3170,33,1,27,-2,12,1]],158,3176,[[152,33,1,27,-2,12,1]],3176,[[127,14,5,12,3,20,-12,17,3,9,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[121,4,-3,6,-13,8,-21,5,-6,-1,-29,2,0,1,-22,1,47,1,11,5,17,7,27,2,6,1,-12,-1,-76,2,0,1,42,1,53,7,-5,12,-15,4,-1]]]},{"shown":[[1,-29,-1,-2,1,-11,-1,-2,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3566,4,3566,34,3574,42,3604,42,3574,42,3566,50,3566,80,3566,50,3559,42,3528,42,3559,42,3566,34,3566,4],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[158,26,-4,1,-60,1,-86,2,0,1,35,1,49,1,38,1,25,4,0,1,-24,1,-38,1,-50,2,0,1,-35,1,88,1,60,26,2]]]},{"shown":[[1,-32,-1,-9,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3844,[[127,25,6,11,-2,-5,-7,10,-2,21,5]],3844,[[152,40,1,4,-2,28,1]],[[3850,40,0,4,1,28,-1]],158,[[3875,25,-6,11,2,-5,7,10,2,21,-5]],158,[[3850,40,0,4,1,28,-1]],158,3844,[[164,40,-1,4,2,28,-1]],3844,[[189,25,-6,11,2,-5,7,10,2,21,-5]],3844,[[164,40,-1,4,2,28,-1]],[[3838,40,1,4,-2,28,1]],158,[[3813,25,6,11,-2,-5,-7,10,-2,21,5]],158,[[3838,40,1,4,-2,28,1]],158,3844,[[152,40,1,4,-2,28,1]],3844,[[127,25,6,11,-2,-5,-7,10,-2,21,5]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,17,133,153,[[122,5,-4,8,-16,6,-12,5,-3,4,4,1,-4,1,-40,1,-36,9,0,1,4,1,53,1,64,1,11,4,4,6,-4,13,-19,5,-2]]]},{"shown":1,"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,[[699,1,-115,1,-105,1,-94,1,-81,1,-68,1,-55,1,-41,1,-27,1,-12,1,2,1,16,1,31,1,45,1,59,1,72,1,84,1,97,1,108,1,119,1,128,1,137,1,144,1,151,1,157,1,160,2,329,2,331,1,163,1,159,1,155,1,150,1,142,1,135,1,126,1,115,1,105,1,94,1,81,1,68,1,55,1,41,1,27,1,12,1,-2,1,-16,1,-31,1,-45,1,-59,1,-72,1,-84,1,-97,1,-108,1,-119,1,-128,1,-137,1,-144,1,-151,1,-157,1,-160,2,-329,2,-331,1,-163,1,-159,1,-155,1,-150,1,-142,1,-135,1,-126]],108,[[100,1,7,1,22,1,36,1,50,1,63,1,77,1,89,1,101,1,111,1,123,1,131,1,140,1,147,1,153,1,158,1,162,4,660,1,162,1,158,1,153,1,147,1,140,1,131,1,123,1,111,1,101,1,89,1,77,1,63,1,50,1,36,1,22,1,7,1,-7,1,-22,1,-36,1,-50,1,-63,1,-77,1,-89,1,-101,1,-111,1,-123,1,-131,1,-140,1,-147,1,-153,1,-158,1,-162,4,-660,1,-162,1,-158,1,-153,1,-147,1,-140,1,-131,1,-123,1,-111,1,-101,1,-89,1,-77,1,-63,1,-50,1,-36,1,-22,1,-7]],150,[[100,1,7,1,22,1,36,1,50,1,63,1,77,1,89,1,101,1,111,1,123,1,131,1,140,1,147,1,153,1,158,1,162,4,660,1,162,1,158,1,153,1,147,1,140,1,131,1,123,1,111,1,101,1,89,1,77,1,63,1,50,1,36,1,22,1,7,1,-7,1,-22,1,-36,1,-50,1,-63,1,-77,1,-89,1,-101,1,-111,1,-123,1,-131,1,-140,1,-147,1,-153,1,-158,1,-162,4,-660,1,-162,1,-158,1,-153,1,-147,1,-140,1,-131,1,-123,1,-111,1,-101,1,-89,1,-77,1,-63,1,-50,1,-36,1,-22,1,-7]],50,[[699,1,-115,1,-105,1,-94,1,-81,1,-68,1,-55,1,-41,1,-27,1,-12,1,2,1,16,1,31,1,45,1,59,1,72,1,84,1,97,1,108,1,119,1,128,1,137,1,144,1,151,1,157,1,160,2,329,2,331,1,163,1,159,1,155,1,150,1,142,1,135,1,126,1,115,1,105,1,94,1,81,1,68,1,55,1,41,1,27,1,12,1,-2,1,-16,1,-31,1,-45,1,-59,1,-72,1,-84,1,-97,1,-108,1,-119,1,-128,1,-137,1,-144,1,-151,1,-157,1,-160,2,-329,2,-331,1,-163,1,-159,1,-155,1,-150,1,-142,1,-135,1,-126]],93],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[350,1,-58,1,-53,1,-46,1,-41,1,-34,1,-27,1,-21,1,-13,1,-7,1,1,1,9,1,15,1,23,1,29,1,36,1,42,1,48,1,54,1,60,1,64,1,68,1,73,1,75,1,78,2,163,4,329,1,80,1,77,1,75,1,71,1,67,1,63,1,58,1,53,1,46,1,41,1,34,1,27,1,21,1,13,1,7,1,-1,1,-9,1,-15,1,-23,1,-29,1,-36,1,-42,1,-48,1,-54,1,-60,1,-64,1,-68,1,-73,1,-75,1,-78,2,-163,4,-329,1,-80,1,-77,1,-75,1,-71,1,-67,1,-63]],50,[[50,1,4,1,10,1,18,1,25,1,32,1,38,1,45,1,50,1,56,1,61,1,66,1,70,1,74,1,76,2,160,4,330,2,160,1,76,1,74,1,70,1,66,1,61,1,56,1,50,1,45,1,38,1,32,1,25,1,18,1,10,1,4,1,-4,1,-10,1,-18,1,-25,1,-32,1,-38,1,-45,1,-50,1,-56,1,-61,1,-66,1,-70,1,-74,1,-76,2,-160,4,-330,2,-160,1,-76,1,-74,1,-70,1,-66,1,-61,1,-56,1,-50,1,-45,1,-38,1,-32,1,-25,1,-18,1,-10,1,-4]],50],"colors":[0,0,0.4157,0.2392,0.9098,0.055,0.3333,0.4157,0.2392,0.9098,0.22,0.6667,0.1843,0.4824,1,0.22,1,0.098,0.7843,0.902,0.22]},{"shown":1,"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,[[699,1,-115,1,-105,1,-94,1,-81,1,-68,1,-55,1,-41,1,-27,1,-12,1,2,1,16,1,31,1,45,1,59,1,72,1,84,1,97,1,108,1,119,1,128,1,137,1,144,1,151,1,157,1,160,2,329,2,331,1,163,1,159,1,155,1,150,1,142,1,135,1,126,1,115,1,105,1,94,1,81,1,68,1,55,1,41,1,27,1,12,1,-2,1,-16,1,-31,1,-45,1,-59,1,-72,1,-84,1,-97,1,-108,1,-119,1,-128,1,-137,1,-144,1,-151,1,-157,1,-160,2,-329,2,-331,1,-163,1,-159,1,-155,1,-150,1,-142,1,-135,1,-126]],105,[[100,1,7,1,22,1,36,1,50,1,63,1,77,1,89,1,101,1,111,1,123,1,131,1,140,1,147,1,153,1,158,1,162,4,660,1,162,1,158,1,153,1,147,1,140,1,131,1,123,1,111,1,101,1,89,1,77,1,63,1,50,1,36,1,22,1,7,1,-7,1,-22,1,-36,1,-50,1,-63,1,-77,1,-89,1,-101,1,-111,1,-123,1,-131,1,-140,1,-147,1,-153,1,-158,1,-162,4,-660,1,-162,1,-158,1,-153,1,-147,1,-140,1,-131,1,-123,1,-111,1,-101,1,-89,1,-77,1,-63,1,-50,1,-36,1,-22,1,-7]],130,[[100,1,7,1,22,1,36,1,50,1,63,1,77,1,89,1,101,1,111,1,123,1,131,1,140,1,147,1,153,1,158,1,162,4,660,1,162,1,158,1,153,1,147,1,140,1,131,1,123,1,111,1,101,1,89,1,77,1,63,1,50,1,36,1,22,1,7,1,-7,1,-22,1,-36,1,-50,1,-63,1,-77,1,-89,1,-101,1,-111,1,-123,1,-131,1,-140,1,-147,1,-153,1,-158,1,-162,4,-660,1,-162,1,-158,1,-153,1,-147,1,-140,1,-131,1,-123,1,-111,1,-101,1,-89,1,-77,1,-63,1,-50,1,-36,1,-22,1,-7]],70,[[699,1,-115,1,-105,1,-94,1,-81,1,-68,1,-55,1,-41,1,-27,1,-12,1,2,1,16,1,31,1,45,1,59,1,72,1,84,1,97,1,108,1,119,1,128,1,137,1,144,1,151,1,157,1,160,2,329,2,331,1,163,1,159,1,155,1,150,1,142,1,135,1,126,1,115,1,105,1,94,1,81,1,68,1,55,1,41,1,27,1,12,1,-2,1,-16,1,-31,1,-45,1,-59,1,-72,1,-84,1,-97,1,-108,1,-119,1,-128,1,-137,1,-144,1,-151,1,-157,1,-160,2,-329,2,-331,1,-163,1,-159,1,-155,1,-150,1,-142,1,-135,1,-126]],96],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[350,1,-58,1,-53,1,-46,1,-41,1,-34,1,-27,1,-21,1,-13,1,-7,1,1,1,9,1,15,1,23,1,29,1,36,1,42,1,48,1,54,1,60,1,64,1,68,1,73,1,75,1,78,2,163,4,329,1,80,1,77,1,75,1,71,1,67,1,63,1,58,1,53,1,46,1,41,1,34,1,27,1,21,1,13,1,7,1,-1,1,-9,1,-15,1,-23,1,-29,1,-36,1,-42,1,-48,1,-54,1,-60,1,-64,1,-68,1,-73,1,-75,1,-78,2,-163,4,-329,1,-80,1,-77,1,-75,1,-71,1,-67,1,-63]],50,[[50,1,4,1,10,1,18,1,25,1,32,1,38,1,45,1,50,1,56,1,61,1,66,1,70,1,74,1,76,2,160,4,330,2,160,1,76,1,74,1,70,1,66,1,61,1,56,1,50,1,45,1,38,1,32,1,25,1,18,1,10,1,4,1,-4,1,-10,1,-18,1,-25,1,-32,1,-38,1,-45,1,-50,1,-56,1,-61,1,-66,1,-70,1,-74,1,-76,2,-160,4,-330,2,-160,1,-76,1,-74,1,-70,1,-66,1,-61,1,-56,1,-50,1,-45,1,-38,1,-32,1,-25,1,-18,1,-10,1,-4]],50],"colors":[0,0,0.4157,0.2392,0.9098,0.25,0.3333,0.4157,0.2392,0.9098,1,0.6667,0.1843,0.4824,1,1,1,0.098,0.7843,0.902,1]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0.12,[[0,1,7,1,22,1,36,1,50,1,63,1,77,1,89,1,101,1,111,1,123,1,131,1,140,1,147,1,153,1,158,1,162,4,660,1,162,1,158,1,153,1,147,1,140,1,131,1,123,1,111,1,101,1,89,1,77,1,63,1,50,1,36,1,22,1,7,1,-7,1,-22,1,-36,1,-50,1,-63,1,-77,1,-89,1,-101,1,-111,1,-123,1,-131,1,-140,1,-147,1,-153,1,-158,1,-162,4,-660,1,-162,1,-158,1,-153,1,-147,1,-140,1,-131,1,-123,1,-111,1,-101,1,-89,1,-77,1,-63,1,-50,1,-36,1,-22,1,-7]],0,200,200,100],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[50,1,4,1,10,1,18,1,25,1,32,1,38,1,45,1,50,1,56,1,61,1,66,1,70,1,74,1,76,2,160,4,330,2,160,1,76,1,74,1,70,1,66,1,61,1,56,1,50,1,45,1,38,1,32,1,25,1,18,1,10,1,4,1,-4,1,-10,1,-18,1,-25,1,-32,1,-38,1,-45,1,-50,1,-56,1,-61,1,-66,1,-70,1,-74,1,-76,2,-160,4,-330,2,-160,1,-76,1,-74,1,-70,1,-66,1,-61,1,-56,1,-50,1,-45,1,-38,1,-32,1,-25,1,-18,1,-10,1,-4]],50,50],"colors":[0,0,0.098,0.7843,0.902,1,0.1667,0.098,0.7843,0.902,0.85,0.3333,0.098,0.7843,0.902,0.55,0.5,0.098,0.7843,0.902,0.28,0.6667,0.098,0.7843,0.902,0.11,0.8333,0.098,0.7843,0.902,0.03,1,0.098,0.7843,0.902,0]},{"shown":1,"rule":"nonzero","geometry":[0.12,[[64,1,7,1,22,1,36,1,50,1,63,1,77,1,89,1,101,1,111,1,123,1,131,1,140,1,147,1,153,1,158,1,162,4,660,1,162,1,158,1,153,1,147,1,140,1,131,1,123,1,111,1,101,1,89,1,77,1,63,1,50,1,36,1,22,1,7,1,-7,1,-22,1,-36,1,-50,1,-63,1,-77,1,-89,1,-101,1,-111,1,-123,1,-131,1,-140,1,-147,1,-153,1,-158,1,-162,4,-660,1,-162,1,-158,1,-153,1,-147,1,-140,1,-131,1,-123,1,-111,1,-101,1,-89,1,-77,1,-63,1,-50,1,-36,1,-22,1,-7]],64,72,72,36],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0.098,0.7843,0.902,1]},{"shown":1,"rule":"nonzero","geometry":[0.12,[[78,1,7,1,22,1,36,1,50,1,63,1,77,1,89,1,101,1,111,1,123,1,131,1,140,1,147,1,153,1,158,1,162,4,660,1,162,1,158,1,153,1,147,1,140,1,131,1,123,1,111,1,101,1,89,1,77,1,63,1,50,1,36,1,22,1,7,1,-7,1,-22,1,-36,1,-50,1,-63,1,-77,1,-89,1,-101,1,-111,1,-123,1,-131,1,-140,1,-147,1,-153,1,-158,1,-162,4,-660,1,-162,1,-158,1,-153,1,-147,1,-140,1,-131,1,-123,1,-111,1,-101,1,-89,1,-77,1,-63,1,-50,1,-36,1,-22,1,-7]],78,44,44,22],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},"success":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"verbs":"ML","pen":["round","miter",4],"geometry":[0,12,12,468,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,2]},{"shown":1,"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0,12,12.9,468,18,468,6,12,11.1],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,12,12,468,12],"colors":[0.0059,0,70,41,154,[[9,8,28]],56,70,41,154,37,113,31,82,169,37,169,17,133,153,37]},{"shown":1,"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0,12,12.54,468,15.6,468,8.4,12,11.46],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,12,12,468,12],"colors":[0.0059,0,70,41,154,[[42,8,127]],56,70,41,154,169,113,31,82,169,169,169,17,133,153,169]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,456,0,24,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,468,12,12],"colors":[0,0,0.098,0.7843,0.902,1,0.1667,0.098,0.7843,0.902,0.85,0.3333,0.098,0.7843,0.902,0.55,0.5,0.098,0.7843,0.902,0.28,0.6667,0.098,0.7843,0.902,0.11,0.8333,0.098,0.7843,0.902,0.03,1,0.098,0.7843,0.902,0]},{"shown":1,"rule":"nonzero","geometry":[0,463.68,7.68,8.64,8.64,4.32],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0.098,0.7843,0.902,1]},{"shown":1,"rule":"nonzero","geometry":[0,465.36,9.36,5.28,5.28,2.64],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]},{"shown":[[0,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3900,[[54,1,0,1,-29,1,-16,1,-6,1,0,3,7]],3900,[[91,1,0,1,-6,2,-4,4,1]],[[3909,1,0,1,6,2,4,4,-1]],100,[[3946,1,0,1,29,1,16,1,6,1,0,3,-7]],100,[[3909,1,0,1,6,2,4,4,-1]],100,3900,[[109,1,0,1,6,2,4,4,-1]],3900,[[146,1,0,1,29,1,16,1,6,1,0,3,-7]],3900,[[109,1,0,1,6,2,4,4,-1]],[[3891,1,0,1,-6,2,-4,4,1]],100,[[3854,1,0,1,-29,1,-16,1,-6,1,0,3,7]],100,[[3891,1,0,1,-6,2,-4,4,1]],100,3900,[[91,1,0,1,-6,2,-4,4,1]],3900,[[54,1,0,1,-29,1,-16,1,-6,1,0,3,7]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0.098,0.7843,0.902,1]},{"shown":[[0,-1,1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3900,[[77,1,0,1,-15,1,-7,1,-3,4,3]],3900,[[95,1,0,2,-4]],[[3905,1,0,2,4]],100,[[3923,1,0,1,15,1,7,1,3,4,-3]],100,[[3905,1,0,2,4]],100,3900,[[105,1,0,2,4]],3900,[[123,1,0,1,15,1,7,1,3,4,-3]],3900,[[105,1,0,2,4]],[[3895,1,0,2,-4]],100,[[3877,1,0,1,-15,1,-7,1,-3,4,3]],100,[[3895,1,0,2,-4]],100,3900,[[95,1,0,2,-4]],3900,[[77,1,0,1,-15,1,-7,1,-3,4,3]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},"failure":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"verbs":"ML","pen":["round","miter",4],"geometry":[0,12,12,468,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[94,8,19]],[[94,8,-13]],[[98,8,-17]],51],"amount":[0,2]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,[[520,-1,-381]],[[126,-1,-111,7,-1]],[[520,-1,-381]],[[152,-1,-115,7,-1]],[[527,-1,-383]],[[158,-1,-116]],[[553,-1,-387,7,1]],[[158,-1,-116]],[[527,-1,-383]],[[158,-1,-116]],[[520,-1,-381]],[[164,-1,-117,7,1]],[[520,-1,-381]],[[190,-1,-121,7,1]],[[520,-1,-381]],[[164,-1,-117,7,1]],[[514,-1,-380,7,-1]],[[158,-1,-116]],[[488,-1,-376,7,-1]],[[158,-1,-116]],[[514,-1,-380,7,-1]],[[158,-1,-116]],[[520,-1,-381]],[[152,-1,-115,7,-1]],[[520,-1,-381]],[[126,-1,-111,7,-1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[128,-1,-44,6,-71]]]},{"shown":[[0,-2,1,-6,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,520,[[126,8,1]],520,152,[[527,8,-1]],158,[[553,8,-2]],158,[[527,8,-1]],158,520,164,520,[[190,8,-1]],520,164,514,158,[[488,8,2]],158,514,158,520,152,520,[[126,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[55,2,0,5,95]],[[110,2,0,5,-59]],[[123,2,0,5,-76]],[[95,2,0,5,-80]]]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,780,[[18,8,-2]],780,37,785,42,[[804,8,2]],42,785,42,780,47,780,[[66,8,2]],780,47,775,42,[[756,8,-2]],42,775,42,780,37,780,[[18,8,-2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[79,1,-44,1,22,1,-6,4,-40]]]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1220,[[122,8,2]],1220,151,[[1228,8,-1]],158,[[1257,8,-3]],158,[[1228,8,-1]],158,1220,165,1220,[[194,8,-2]],1220,165,[[1213,8,1]],158,[[1184,8,3]],158,[[1213,8,1]],158,1220,151,1220,[[122,8,2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[150,1,-19,1,-102,1,63,3,-57,1,-18]]]},{"shown":[[1,-3,-1,-1,1,-4,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1498,[[12,8,-1]],1498,36,1504,42,[[1528,8,1]],42,1504,42,1498,48,1498,[[72,8,1]],1498,48,1492,42,[[1468,8,-1]],42,1492,42,1498,36,1498,[[12,8,-1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,2,38,1,0,1,38,3,57]],[[133,2,-23,1,0,1,-24,3,-35]],[[153,2,-30,1,0,1,-31,3,-45]],[[113,2,-28,1,0,1,-28,3,-42]]]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1820,130,1820,152,1826,158,1848,158,1826,158,1820,164,1820,186,1820,164,[[1814,8,1]],158,1792,158,[[1814,8,1]],158,1820,152,1820,130],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[106,2,-27,1,-27,1,-18,1,5,2,-26]]]},{"shown":[[1,-4,-1,-1,1,-3,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2137,[[16,8,-2]],2137,[[37,8,-1]],2142,42,[[2163,8,2]],42,2142,42,2137,[[47,8,1]],2137,[[68,8,2]],2137,[[47,8,1]],2131,42,[[2110,8,-2]],42,2131,42,2137,[[37,8,-1]],2137,[[16,8,-2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,3,57,1,0,1,38,2,38]],[[133,3,-35,1,0,1,-24,2,-23]],[[153,3,-45,1,0,1,-31,2,-30]],[[95,3,-35,1,0,1,-22,2,-25]]]},{"shown":[[1,-5,-1,-1,1,-2,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2519,[[126,8,1]],2519,152,2525,158,[[2551,8,-1]],158,2525,158,2519,164,2519,[[190,8,-1]],2519,164,2512,158,[[2486,8,2]],158,2512,158,2519,152,2519,[[126,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,4,76,1,0,1,38,1,19]],[[133,4,-47,1,0,1,-23,1,-12]],[[153,4,-61,1,0,1,-30,1,-15]],[[127,4,-65,1,0,1,-32,1,-15]]]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2798,[[16,8,1]],2798,37,2803,42,[[2824,8,-1]],42,2803,42,2798,47,2798,[[68,8,-1]],2798,47,2793,42,[[2772,8,1]],42,2793,42,2798,37,2798,[[16,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[91,4,-46,1,-18,1,-15,2,-1]]]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3176,[[127,8,1]],3176,152,3182,158,[[3207,8,-1]],158,3182,158,3176,164,3176,[[189,8,-1]],3176,164,3170,158,[[3145,8,1]],158,3170,158,3176,152,3176,[[127,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[121,5,-77,1,-34,1,3]]]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3566,4,3566,34,3574,42,3604,42,3574,42,3566,50,3566,80,3566,50,3559,42,3528,42,3559,42,3566,34,3566,4],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[158,6,-119,1,-39]]]},{"shown":[[1,-8,-1]],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3844,[[127,8,1]],3844,152,3850,158,[[3875,8,-1]],158,3850,158,3844,164,3844,[[189,8,-1]],3844,164,3838,158,[[3813,8,1]],158,3838,158,3844,152,3844,[[127,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[122,7,-108]]]},{"shown":1,"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,[[699,1,-170,1,-136,1,-104,1,-77,1,-54,1,-33,1,-18,1,-7]],108,[[100,1,481,1,488,2,981,1,484,1,472,1,457,1,437]],150,[[100,1,481,1,488,2,981,1,484,1,472,1,457,1,437]],50,[[699,1,-170,1,-136,1,-104,1,-77,1,-54,1,-33,1,-18,1,-7]],93],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[350,1,-85,1,-68,1,-53,1,-38,1,-27,1,-16,1,-9,1,-4]],50,[[50,1,240,3,735,1,242,1,236,1,228,1,219]],50],"colors":[0.0059,0,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],9,56,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],37,113,[[31,8,138]],[[82,8,-43]],[[169,8,-137]],37,169,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],37]},{"shown":1,"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,[[699,1,-170,1,-136,1,-104,1,-77,1,-54,1,-33,1,-18,1,-7]],105,[[100,1,481,1,488,2,981,1,484,1,472,1,457,1,437]],130,[[100,1,481,1,488,2,981,1,484,1,472,1,457,1,437]],70,[[699,1,-170,1,-136,1,-104,1,-77,1,-54,1,-33,1,-18,1,-7]],96],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[350,1,-85,1,-68,1,-53,1,-38,1,-27,1,-16,1,-9,1,-4]],50,[[50,1,240,3,735,1,242,1,236,1,228,1,219]],50],"colors":[0.0059,0,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],42,56,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],169,113,[[31,8,138]],[[82,8,-43]],[[169,8,-137]],169,169,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],169]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0.12,[[0,1,481,1,488,2,981,1,484,1,472,1,457,1,437]],0,200,200,100],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[50,1,240,3,735,1,242,1,236,1,228,1,219]],50,50],"colors":[0.0059,0,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],169,28,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],144,56,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],93,85,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],47,113,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],19,141,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],5,169,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],0]},{"shown":1,"rule":"nonzero","geometry":[0.12,[[64,1,481,1,488,2,981,1,484,1,472,1,457,1,437]],64,72,72,36],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],169]},{"shown":1,"rule":"nonzero","geometry":[0.12,[[78,1,481,1,488,2,981,1,484,1,472,1,457,1,437]],78,44,44,22],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,169,169,[[169,8,-169]]]}]},"failing":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"verbs":"ML","pen":["round","miter",4],"geometry":[0,12,12,468,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[94,8,48],5,[94,8,19]],[[94,8,-35],5,[94,8,-13]],[[98,8,-42],5,[98,8,-17]],[[51,8,32],1,[51,8,17],1,[51,8,5],1,51]],"amount":[0,2]},{"shown":[[1,-8,-1],-9,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,520,[[126,8,1]],520,152,[[527,8,-1]],158,[[553,8,-2]],158,[[527,8,-1]],158,520,164,520,[[190,8,-1]],520,164,514,158,[[488,8,2]],158,514,158,520,152,520,[[126,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[128,6,-98,1,-15],3,[128,6,-98,1,-15],1,[108,7,-96],4,[10,7,-9]]]},{"shown":[[1,-8,-1],-16,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,780,[[18,8,-2]],780,37,785,42,[[804,8,2]],42,785,42,780,47,780,[[66,8,2]],780,47,775,42,[[756,8,-2]],42,775,42,780,37,780,[[18,8,-2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[79,6,-57,1,-11],10,[79,6,-57,1,-11],5,[4,8,-3]]]},{"shown":[[1,-8,-1],-27,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1220,[[122,8,2]],1220,151,[[1228,8,-1]],158,[[1257,8,-3]],158,[[1228,8,-1]],158,1220,165,1220,[[194,8,-2]],1220,165,[[1213,8,1]],158,[[1184,8,3]],158,[[1213,8,1]],158,1220,151,1220,[[122,8,2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[150,6,-115,1,-18],21,[150,6,-115,1,-18],1,[138,6,-106,1,-16],4,[24,7,-21]]]},{"shown":[[1,-8,-1],-35,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1498,[[12,8,-1]],1498,36,1504,42,[[1528,8,1]],42,1504,42,1498,48,1498,[[72,8,1]],1498,48,1492,42,[[1468,8,-1]],42,1492,42,1498,36,1498,[[12,8,-1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[113,7,-98],28,[113,7,-98],1,[111,7,-97],5,[3,8,-3]]]},{"shown":[[1,-8,-1],-43,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,1820,130,1820,152,1826,158,1848,158,1826,158,1820,164,1820,186,1820,164,[[1814,8,1]],158,1792,158,[[1814,8,1]],158,1820,152,1820,130],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[106,7,-93],37,[106,7,-93],1,[93,7,-82],4,[13,7,-11]]]},{"shown":[[1,-8,-1],-51,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2137,[[16,8,-2]],2137,[[37,8,-1]],2142,42,[[2163,8,2]],42,2142,42,2137,[[47,8,1]],2137,[[68,8,2]],2137,[[47,8,1]],2131,42,[[2110,8,-2]],42,2131,42,2137,[[37,8,-1]],2137,[[16,8,-2]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[95,6,-69,1,-13],45,[95,6,-69,1,-13],1,[89,6,-65,1,-12],4,[17,7,-15]]]},{"shown":[[1,-8,-1],-62,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2519,[[126,8,1]],2519,152,2525,158,[[2551,8,-1]],158,2525,158,2519,164,2519,[[190,8,-1]],2519,164,2512,158,[[2486,8,2]],158,2512,158,2519,152,2519,[[126,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[127,7,-112],55,[127,7,-112],1,[121,7,-107],5,0]]},{"shown":[[1,-8,-1],-69,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,2798,[[16,8,1]],2798,37,2803,42,[[2824,8,-1]],42,2803,42,2798,47,2798,[[68,8,-1]],2798,47,2793,42,[[2772,8,1]],42,2793,42,2798,37,2798,[[16,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[91,7,-80],63,[91,7,-80],2,[58,7,-51],3,[6,8,-5]]]},{"shown":[[1,-8,-1],-79,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3176,[[127,8,1]],3176,152,3182,158,[[3207,8,-1]],158,3182,158,3176,164,3176,[[189,8,-1]],3176,164,3170,158,[[3145,8,1]],158,3170,158,3176,152,3176,[[127,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[121,7,-107],73,[121,7,-107],5,[7,8,-6]]]},{"shown":[[1,-8,-1],-89,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3566,4,3566,34,3574,42,3604,42,3574,42,3566,50,3566,80,3566,50,3559,42,3528,42,3559,42,3566,34,3566,4],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[158,7,-138],83,[158,7,-138],1,[138,7,-121],4,[18,7,-16]]]},{"shown":[[1,-8,-1],-96,0],"verbs":"MCCCCZ","rule":"nonzero","geometry":[0.12,3844,[[127,8,1]],3844,152,3850,158,[[3875,8,-1]],158,3850,158,3844,164,3844,[[189,8,-1]],3844,164,3838,158,[[3813,8,1]],158,3838,158,3844,152,3844,[[127,8,1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,7,133]],[[133,7,-82]],[[153,7,-106]],[[122,7,-108],90,[122,7,-108],1,[113,7,-100],4,[21,7,-19]]]},{"shown":[0,-1,1],"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,100,108,[138,1,138,99,3900],150,[138,1,138,99,3900],50,100,93],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,50,50,[69,1,69,99,1950],50],"colors":[0.0059,0,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],9,56,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],37,113,[[31,8,138]],[[82,8,-43]],[[169,8,-137]],37,169,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],37]},{"shown":[0,-1,1],"verbs":"MLLLZ","isGradient":1,"rule":"nonzero","geometry":[0.12,100,105,[138,1,138,99,3900],130,[138,1,138,99,3900],70,100,96],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,50,50,[69,1,69,99,1950],50],"colors":[0.0059,0,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],42,56,[[70,8,99]],[[41,8,-2]],[[154,8,-122]],169,113,[[31,8,138]],[[82,8,-43]],[[169,8,-137]],169,169,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],169]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0.12,[0,100,3800],0,200,200,100],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[50,100,1950],50,50],"colors":[0.0059,0,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],169,28,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],144,56,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],93,85,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],47,113,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],19,141,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],5,169,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],0]},{"shown":1,"rule":"nonzero","geometry":[0.12,[64,100,3864],64,[72,100,72],72,[36,100,36]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[17,8,152]],[[133,8,-94]],[[153,8,-121]],169]},{"shown":1,"rule":"nonzero","geometry":[0.12,[78,100,3878],78,[44,100,44],44,[22,100,22]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,169,169,[[169,8,-169]]]}]}}});
