/* <sheen-record>, made with sheen */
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
})({"name":"sheen-record","width":96,"height":96,"pictures":[],"states":{"progress":{"seconds":1.5,"steps":48,"nodes":[{"shown":1,"pen":["round","miter",4],"geometry":[0,-11,-11,22,22,11],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[94,-100,169],[94,-100,39],[98,-100,32],[51,-100,169]],"amount":[0,2]},{"shown":[0,-1,1,-99,0],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.03,0,-367,[8,1,8,23,195,1,203,75,203],-367,[15,1,15,12,200,6,287,5,354,1,367,75,367],[-366,3,-364,3,-358,3,-346,3,-329,3,-307,3,-281,4,-238,3,-203,75,-203],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,76,367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,1,0,75,0],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,76,367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,1,0,13,105,12,203],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,3,366,3,360,3,350,3,335,3,315,3,290,4,250,4,203],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,1,0,13,200,6,287,5,354,1,367],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,1,0],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,1,0,14,-105,13,-202,23,-203],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,1,0,14,-200,7,-293,6,-366,23,-367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,4,363,4,353,4,335,4,309,4,276,4,236,3,203,23,203],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,23,-367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,4,1,23,0],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,23,-367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,4,1,22,-165],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,4,-363,4,-353,4,-335,4,-309,4,-276,2,-257],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,4,1,13,-185,7,-280,2,-305],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,2,-364,2,-357,2,-345,2,-328,2,-307,3,-267,3,-220,3,-166,3,-106],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,9,-104,4,-183,3,-235,3,-280,2,-306,2,-327,2,-344,1,-351]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":1,"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1]}]},"loop":{"seconds":1.5,"steps":45,"nodes":[{"shown":1,"pen":["round","miter",4],"geometry":[0,-11,-11,22,22,11],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,2]},{"shown":[[1,-38,-1]],"verbs":"MCCC","pen":["round","miter",4],"geometry":[0.03,[[318,1,22,1,16,1,9,1,1,1,-5,1,-12,1,-19,1,-26,1,-32,1,-36,1,-42,1,-45,2,-98,3,-152,1,-48,1,-45,1,-42,1,-36,1,-32,1,-26,1,-19,1,-12,1,-5,1,1,1,9,1,16,1,22,1,29,1,34,1,39,1,44,1,47,2,99]],[[-183,1,46,2,99,3,151,1,48,1,44,1,40,1,36,1,30,1,24,1,18,1,10,1,4,1,-4,1,-10,1,-18,1,-24,1,-30,1,-36,1,-40,1,-44,1,-48,4,-202,1,-48,1,-46,1,-43,1,-38,1,-33,1,-27,1,-21,1,-14,1,-7]],[[349,1,8,1,6,1,3,1,-6,2,-59,3,-96,4,-136,1,-35,-1,-237,2,-51,1,-23,1,-21,1,-18,1,-15,1,-13,1,-9,1,-7,1,-5,1,-2,1,22,2,59,3,97,5,172]],[[-129,3,103,-1,235,2,51,1,23,1,20,1,17,1,14,1,12,1,9,1,7,1,3,1,2,2,-58,3,-95,4,-136,2,-69,-1,-232,1,-25,1,-24,1,-21,1,-19,1,-15,1,-14,1,-10,1,-8,1,-5,1,-2]],[[367,-4,-169,7,-127,3,-54,-1,-384,11,0,-1,177,10,181]],[[-67,3,54,-1,380,-11,-164,6,-109,5,-90,-1,-371]],[[367,-4,-367,-11,-367,-12,367]],[[0,-4,367,-11,-367,-12,-367]],[[367,-4,-373,5,-127,2,-46,1,-21,1,-3,-2,-164,-12,367]],[[107,3,77,-1,183,-11,-423,2,-34,2,-31,3,-38,4,-41,-1,-167]],[[321,1,-25,1,-30,1,-35,-1,-243,3,-147,1,-47,1,-44,1,-41,1,-38,1,-34,1,-4,1,0,1,13,2,20,3,39,6,89,-1,206]],[[203,2,90,1,43,1,31,1,-4,1,-9,1,-15,1,-19,1,-24,1,-28,2,-62,1,-3,-2,-312,1,-33,1,-31,1,-28,1,-26,2,-46,2,-40,3,-50,1,-4]],[[248,1,-57,1,-65,1,-71,2,-146,1,-69,1,-61,1,-52,1,-41,1,-29,1,-17,1,-7,2,0,1,35,1,24,1,28,3,93,3,92,3,88,1,7]],[[270,1,43,1,31,1,19,1,3,1,-11,1,-25,1,-37,1,-48,1,-55,2,-122,1,-62,1,-6,-2,-156,1,-43,1,-38,1,-31,1,-26,1,-21,1,-17,1,-13,1,-9,1,-7,1,-4,2,-2]],[[248,1,-57,1,-65,1,-71,2,-146,1,-69,1,-61,1,-52,1,-41,1,-29,1,-17,1,-7,2,0,1,35,1,24,1,28,3,93,3,92,3,88,1,7]],[[270,1,43,1,31,1,19,1,3,1,-11,1,-25,1,-37,1,-48,1,-55,2,-122,1,-62,1,-24,1,-19,1,-119,1,-43,1,-38,1,-31,1,-26,1,-21,1,-17,1,-13,1,-9,1,-7,1,-4,2,-2]],[[248,1,-57,1,-65,1,-71,2,-146,1,-69,1,-61,1,-52,1,-41,1,-29,1,-17,1,-7,1,2,1,4,1,29,1,24,1,28,3,93,3,92,3,88,1,7]],[[270,1,43,1,31,1,19,1,3,1,-11,1,-25,1,-37,1,-48,1,-55,2,-122,1,-62,1,-41,1,-38,1,-83,1,-43,1,-38,1,-31,1,-26,1,-21,1,-17,1,-13,1,-9,1,-7,1,-4,2,-2]],[[248,1,-57,1,-65,1,-71,2,-146,1,-69,1,-61,1,-52,1,-41,1,-29,1,-17,1,-7,1,4,1,12,1,19,1,24,1,28,3,93,3,92,3,88,1,7]],[[270,1,43,1,31,1,19,1,3,1,-11,1,-25,1,-37,1,-48,1,-55,2,-122,1,-62,1,-58,1,-55,1,-49,1,-43,1,-38,1,-31,1,-26,1,-21,1,-17,1,-13,1,-9,1,-7,1,-4,2,-2]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":[[0,-27,1]],"verbs":"MCC","pen":["round","miter",4],"geometry":[0.03,[[0,37,0,1,26,2,99,1,47,1,44,1,39,1,34,1,29]],[[-367,38,1,1,7,1,14,1,21,1,27,1,33,1,38,1,43]],[[7,27,0,3,31,3,37,2,29,2,34,1,32,1,46,1,43,1,29,1,19,1,17,1,14,1,11]],[[-367,37,0,1,11,1,27,5,165,1,35]],[[14,27,0,3,61,2,45,2,51,2,56,1,31,2,69,1,30,1,10]],[[-366,28,1,2,4,2,10,1,7,1,9,1,12,1,14,1,18,1,29,1,42,1,48,1,32,4,73]],[[22,27,0,3,88,5,155,1,29,1,26,1,22,1,16,1,8,5,1]],[[-366,27,0,1,3,1,5,1,8,1,11,1,15,1,19,1,23,1,29,1,34,1,40,1,47,1,52,1,56,1,24]],[[22,27,0,3,88,5,155,1,29,1,26,1,22,1,16,1,8,5,1]],[[-366,27,0,1,3,1,5,1,8,1,11,1,15,1,19,1,23,1,29,1,34,1,40,1,47,1,52,1,56,1,36,2,45,2,50]],[[22,27,0,3,88,5,155,1,29,1,26,1,22,1,16,1,8,1,0,1,-4,1,-9,1,-13,1,-19]],[[-366,27,0,1,3,1,5,1,8,1,11,1,15,1,19,1,23,1,29,1,34,1,40,1,47,1,52,1,56,1,49,2,87,2,91]],[[22,27,0,3,88,5,155,1,29,1,26,1,22,1,16,1,8,1,-1,1,-12,1,-23,1,-35,1,-47]],[[-366,27,0,1,3,1,5,1,8,1,11,1,15,1,19,1,23,1,29,1,34,1,40,1,47,1,52,1,56,3,184,1,58,1,52]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":1,"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1]}]},"success":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"pen":["round","miter",4],"geometry":[0,-11,-11,22,22,11],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,169,[[39,1,32,1,22,1,13,1,5,1,-5,1,-13,1,-22,1,-32]],[[32,1,33,1,24,1,14,1,5,1,-5,1,-14,1,-24,1,-33]],169],"amount":[0,2]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-150,1,-4,1,-14,1,-23,2,-59,1,-23,1,-14,1,-5]],[[-150,1,-4,1,-14,1,-23,2,-59,1,-23,1,-14,1,-5]],[[300,1,9,1,28,1,46,2,117,1,47,1,28,1,8]],[[300,1,9,1,28,1,46,2,117,1,47,1,28,1,8]],[[50,1,3,1,12,1,26,1,44,1,57,1,53,1,35,1,12]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1]}]},"failure":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"pen":["round","miter",4],"geometry":[0,-11,-11,22,22,11],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[94,7,17,-1,58]],[[94,7,-12,-1,-43]],[[98,7,-15,-1,-51]],[[51,-8,118]]],"amount":[0,2]},{"shown":[[1,-8,-1]],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.03,[[318,1,21,1,15,1,10,1,3,1,-3,1,-10,1,-15]],[[-183,1,43,2,92,3,143,1,45]],[[349,1,8,1,5,1,4,1,1,2,-55,1,-28]],[[-129,4,129,-1,228,2,45]],[[367,-5,-181,2,-33]],[[-67,4,67,-1,367]],[[367,-5,-367]],[[0,-5,367]],[[367,-5,-570]],[[107,-1,96,-4,164]],[[321,-1,-118,-4,-570]],[[203,-1,164,-4,-164]],[[248,-1,-248,-4,-367]],[[270,-1,97,-4,-367]],[[248,1,-254,1,-101,1,-96,-2,-164]],[[270,-1,97,-4,-564,1,-6]],[[248,1,-260,1,-192,1,-163,-2,156,1,8]],[[270,1,97,1,-46,1,-118,-2,-561,1,-9]],[[248,1,-266,1,-253,1,-96,-2,351,1,16]],[[270,1,96,1,-119,1,-247,-2,-366,3,-1]],[[248,1,-266,1,-253,1,-96,-2,351,1,16]],[[270,1,96,1,-119,1,-251,1,-97,1,-265,3,-1]],[[248,1,-266,1,-253,1,-96,1,41,-1,310,1,16]],[[270,1,96,1,-119,1,-254,1,-186,1,-173,3,-1]],[[248,1,-266,1,-253,1,-96,1,108,1,243,1,16]],[[270,1,96,1,-119,1,-258,1,-248,1,-107,3,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":[[0,-6,1,-2,-1]],"verbs":"MC","pen":["round","miter",4],"geometry":[0.03,0,-367,[[88,-7,93]],-367,[[168,-7,163]],[[-336,-7,100]],[[231,-7,130]],[[-284,-7,220]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-150,1,-4,1,-14,1,-23,2,-59,1,-23,1,-14,1,-5]],[[-150,1,-4,1,-14,1,-23,2,-59,1,-23,1,-14,1,-5]],[[300,1,9,1,28,1,46,2,117,1,47,1,28,1,8]],[[300,1,9,1,28,1,46,2,117,1,47,1,28,1,8]],[[50,1,3,1,12,1,26,1,44,1,57,1,53,1,35,1,12]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[169,8,-87]],[[39,8,43]],[[32,8,54]],169]}]},"failing":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"pen":["round","miter",4],"geometry":[0,-11,-11,22,22,11],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[94,8,48],5,[94,8,19],-95,169],[[94,8,-35],5,[94,8,-13],-95,39],[[98,8,-42],5,[98,8,-17],-95,32],[[51,8,32],1,[51,8,17],1,[51,8,5],1,51,-97,169]],"amount":[0,2]},{"shown":[0,-1,1,-99,0],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.03,0,-367,[8,1,8,23,195,1,203,75,203],-367,[15,1,15,12,200,6,287,5,354,1,367,75,367],[-366,3,-364,3,-358,3,-346,3,-329,3,-307,3,-281,4,-238,3,-203,75,-203],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,76,367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,1,0,75,0],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,76,367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,1,0,13,105,12,203],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,3,366,3,360,3,350,3,335,3,315,3,290,4,250,4,203],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,1,0,13,200,6,287,5,354,1,367],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,1,0],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,1,0,14,-105,13,-202,23,-203],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,1,0,14,-200,7,-293,6,-366,23,-367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,4,363,4,353,4,335,4,309,4,276,4,236,3,203,23,203],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,23,-367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,4,1,23,0],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,23,-367],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,4,1,22,-165],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,4,-363,4,-353,4,-335,4,-309,4,-276,2,-257],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,4,1,13,-185,7,-280,2,-305],[23,1,23,5,135,3,196,3,251,2,283,2,310,2,332,2,349,2,360,2,366,2,366,2,360,2,349,2,332,2,310,2,283,2,251,3,196,3,135,5,23,2,-21,5,-125,3,-183,3,-235,3,-281,2,-306,2,-328,2,-344,2,-357,2,-364,2,-367,2,-364,2,-357,2,-345,2,-328,2,-307,3,-267,3,-220,3,-166,3,-106],[-366,1,-366,2,-360,2,-349,2,-332,2,-310,2,-283,2,-251,3,-196,3,-135,5,-23,6,113,3,177,3,234,2,267,2,297,2,321,2,341,2,355,2,364,2,367,2,364,2,357,2,345,2,328,2,307,3,267,3,219,3,165,4,85,9,-104,4,-183,3,-235,3,-280,2,-306,2,-327,2,-344,1,-351]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-150,1,-4,1,-14,1,-23,2,-59,1,-23,1,-14,1,-5]],[[-150,1,-4,1,-14,1,-23,2,-59,1,-23,1,-14,1,-5]],[[300,1,9,1,28,1,46,2,117,1,47,1,28,1,8]],[[300,1,9,1,28,1,46,2,117,1,47,1,28,1,8]],[[50,1,3,1,12,1,26,1,44,1,57,1,53,1,35,1,12]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[169,8,-87]],[[39,8,43]],[[32,8,54]],169]}]}}});
