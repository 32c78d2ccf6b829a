/* <sheen-spotlight>, made with sheen */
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
})({"name":"sheen-spotlight","width":480,"height":270,"pictures":[],"states":{"progress":{"seconds":3,"steps":72,"nodes":[{"shown":[1,-100,0],"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[2000,99,4272],1125,[2000,99,4272],[1125,99,2380],[2000,99,3255],[1125,99,3397],2000,[1125,99,3397],[2000,99,745],[1125,99,3397],[2000,99,-272],[1125,99,2380],[2000,99,-272],1125,[2000,99,-272],[1125,99,-130],[2000,99,745],[1125,99,-1147],[2000,100,2000],[1125,99,-1147],[2000,99,3255],[1125,99,-1147],[2000,99,4272],[1125,99,-130],[2000,99,4272],[1125,100,1125]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0,0,0,0.902]},{"shown":[0,-1,1,-99,0],"effect":"clip","content":[{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.016],"amount":[0,73]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0178],"amount":[0,61.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.02],"amount":[0,51]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0229],"amount":[0,41.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0267],"amount":[0,33]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.032],"amount":[0,25.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.04],"amount":[0,19]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0533],"amount":[0,13.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.08],"amount":[0,9]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.16],"amount":[0,5.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,1],"amount":[0,3.5]}],"mask":[{"shown":[0,-1,1,-99,0],"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[2023,1,2023,98,4272],1125,[2023,1,2023,98,4272],[1138,1,1138,98,2380],[2013,1,2013,98,3255],[1148,1,1148,98,3397],2000,[1148,1,1148,98,3397],[1987,1,1987,98,745],[1148,1,1148,98,3397],[1977,1,1977,98,-272],[1138,1,1138,98,2380],[1977,1,1977,98,-272],1125,[1977,1,1977,98,-272],[1112,1,1112,98,-130],[1987,1,1987,98,745],[1102,1,1102,98,-1147],[2000,100,2000],[1102,1,1102,98,-1147],[2013,1,2013,98,3255],[1102,1,1102,98,-1147],[2023,1,2023,98,4272],[1112,1,1112,98,-130],[2023,1,2023,98,4272],[1125,100,1125]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]},"loop":{"seconds":3,"steps":90,"nodes":[{"shown":1,"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1125,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1498,[[1173,1,3,1,8,1,15,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,159,3,249,3,250,2,163,1,78,1,77,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,46,1,42,1,37,1,31,1,26,1,21,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-21,1,-26,1,-31,1,-37,1,-42,1,-46,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-77,2,-159,3,-248,3,-251,2,-162,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-15,1,-8,1,-3]],1800,[[800,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1800,[[427,1,3,1,9,1,14,1,21,1,26,1,31,1,37,1,42,1,46,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,77,2,159,3,248,3,251,2,162,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,15,1,8,1,3,1,-3,1,-8,1,-15,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-159,3,-249,3,-250,2,-163,1,-78,1,-77,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-46,1,-42,1,-37,1,-31,1,-26,1,-21,1,-14,1,-9,1,-3]],1800,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1498,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1125,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],752,[[427,1,3,1,9,1,14,1,21,1,26,1,31,1,37,1,42,1,46,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,77,2,159,3,248,3,251,2,162,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,15,1,8,1,3,1,-3,1,-8,1,-15,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-159,3,-249,3,-250,2,-163,1,-78,1,-77,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-46,1,-42,1,-37,1,-31,1,-26,1,-21,1,-14,1,-9,1,-3]],450,[[800,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,[[1173,1,3,1,8,1,15,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,159,3,249,3,250,2,163,1,78,1,77,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,46,1,42,1,37,1,31,1,26,1,21,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-21,1,-26,1,-31,1,-37,1,-42,1,-46,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-77,2,-159,3,-248,3,-251,2,-162,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-15,1,-8,1,-3]],450,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],752,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1125],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,0,0,0,0.902]},{"shown":1,"effect":"clip","content":[{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.016],"amount":[0,73]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0178],"amount":[0,61.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.02],"amount":[0,51]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0229],"amount":[0,41.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0267],"amount":[0,33]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.032],"amount":[0,25.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.04],"amount":[0,19]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0533],"amount":[0,13.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.08],"amount":[0,9]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.16],"amount":[0,5.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,1],"amount":[0,3.5]}],"mask":[{"shown":1,"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1125,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1498,[[1173,1,3,1,8,1,15,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,159,3,249,3,250,2,163,1,78,1,77,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,46,1,42,1,37,1,31,1,26,1,21,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-21,1,-26,1,-31,1,-37,1,-42,1,-46,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-77,2,-159,3,-248,3,-251,2,-162,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-15,1,-8,1,-3]],1800,[[800,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1800,[[427,1,3,1,9,1,14,1,21,1,26,1,31,1,37,1,42,1,46,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,77,2,159,3,248,3,251,2,162,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,15,1,8,1,3,1,-3,1,-8,1,-15,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-159,3,-249,3,-250,2,-163,1,-78,1,-77,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-46,1,-42,1,-37,1,-31,1,-26,1,-21,1,-14,1,-9,1,-3]],1800,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1498,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1125,[[125,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],752,[[427,1,3,1,9,1,14,1,21,1,26,1,31,1,37,1,42,1,46,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,77,2,159,3,248,3,251,2,162,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,15,1,8,1,3,1,-3,1,-8,1,-15,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-159,3,-249,3,-250,2,-163,1,-78,1,-77,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-46,1,-42,1,-37,1,-31,1,-26,1,-21,1,-14,1,-9,1,-3]],450,[[800,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],450,[[1173,1,3,1,8,1,15,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,159,3,249,3,250,2,163,1,78,1,77,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,46,1,42,1,37,1,31,1,26,1,21,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-21,1,-26,1,-31,1,-37,1,-42,1,-46,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-77,2,-159,3,-248,3,-251,2,-162,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-15,1,-8,1,-3]],450,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],752,[[1475,1,3,1,9,1,14,1,20,1,26,1,32,1,36,1,42,1,47,1,52,1,56,1,60,1,64,1,68,1,71,1,74,1,76,2,160,3,248,3,250,2,163,1,79,1,76,1,74,1,71,1,68,1,64,1,60,1,56,1,52,1,47,1,42,1,36,1,32,1,26,1,20,1,14,1,9,1,3,1,-3,1,-9,1,-14,1,-20,1,-26,1,-32,1,-36,1,-42,1,-47,1,-52,1,-56,1,-60,1,-64,1,-68,1,-71,1,-74,1,-76,2,-160,3,-248,3,-250,2,-163,1,-79,1,-76,1,-74,1,-71,1,-68,1,-64,1,-60,1,-56,1,-52,1,-47,1,-42,1,-36,1,-32,1,-26,1,-20,1,-14,1,-9,1,-3]],1125],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]},"success":{"seconds":0.25,"steps":8,"nodes":[{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.016],"amount":[0,73]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0178],"amount":[0,61.5]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.02],"amount":[0,51]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0229],"amount":[0,41.5]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0267],"amount":[0,33]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.032],"amount":[0,25.5]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.04],"amount":[0,19]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0533],"amount":[0,13.5]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.08],"amount":[0,9]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.16],"amount":[0,5.5]},{"shown":[[0,-4,1,-1,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,1],"amount":[0,3.5]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"effect":"fade","content":[{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.016],"amount":[0,73]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0178],"amount":[0,61.5]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.02],"amount":[0,51]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0229],"amount":[0,41.5]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0267],"amount":[0,33]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.032],"amount":[0,25.5]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.04],"amount":[0,19]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.0533],"amount":[0,13.5]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.08],"amount":[0,9]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,0.16],"amount":[0,5.5]},{"shown":[[0,-1,1,-3,-1,-1,1,-3,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.8863,0.6588,1],"amount":[0,3.5]}],"mask":[],"amount":[0.0059,[[74,1,0,1,53,1,32,2,0,1,-32,1,-53]]]}]},"failure":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],1125,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],1498,[[1173,1,152,3,468,1,154,1,149,1,142,1,135]],1800,[[800,1,152,3,468,1,154,1,149,1,142,1,135]],1800,[[427,1,152,3,469,1,153,1,149,1,143,1,134]],1800,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],1498,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],1125,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],752,[[427,1,152,3,469,1,153,1,149,1,143,1,134]],450,[[800,1,152,3,468,1,154,1,149,1,142,1,135]],450,[[1173,1,152,3,468,1,154,1,149,1,142,1,135]],450,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],752,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],1125],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[0,8,51]],[[0,8,12]],[[0,8,10]],153]},{"shown":1,"effect":"clip","content":[{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],3],"amount":[0,73]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],3],"amount":[0,61.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],3],"amount":[0,51]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],4],"amount":[0,41.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],5],"amount":[0,33]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],5],"amount":[0,25.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],7],"amount":[0,19]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],9],"amount":[0,13.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],14],"amount":[0,9]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],27],"amount":[0,5.5]},{"shown":1,"pen":["butt","round",4],"geometry":[0.12,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],450,1350,1350,675],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],169],"amount":[0,3.5]}],"mask":[{"shown":1,"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],1125,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],1498,[[1173,1,152,3,468,1,154,1,149,1,142,1,135]],1800,[[800,1,152,3,468,1,154,1,149,1,142,1,135]],1800,[[427,1,152,3,469,1,153,1,149,1,143,1,134]],1800,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],1498,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],1125,[[125,1,152,3,468,1,154,1,149,1,142,1,135]],752,[[427,1,152,3,469,1,153,1,149,1,143,1,134]],450,[[800,1,152,3,468,1,154,1,149,1,142,1,135]],450,[[1173,1,152,3,468,1,154,1,149,1,142,1,135]],450,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],752,[[1475,1,152,3,468,1,154,1,149,1,142,1,135]],1125],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]},"failing":{"seconds":0.25,"steps":8,"nodes":[{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.016],"amount":[0,73]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.0178],"amount":[0,61.5]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.02],"amount":[0,51]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.0229],"amount":[0,41.5]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.0267],"amount":[0,33]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.032],"amount":[0,25.5]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.04],"amount":[0,19]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.0533],"amount":[0,13.5]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.08],"amount":[0,9]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,0.16],"amount":[0,5.5]},{"shown":[0,-100,[0,-8,1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,1],"amount":[0,3.5]},{"shown":[0,-100,[0,-1,1,-7,-1]],"effect":"fade","content":[{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],3],"amount":[0,73]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],3],"amount":[0,61.5]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],3],"amount":[0,51]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],4],"amount":[0,41.5]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],5],"amount":[0,33]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],5],"amount":[0,25.5]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],7],"amount":[0,19]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],9],"amount":[0,13.5]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],14],"amount":[0,9]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],27],"amount":[0,5.5]},{"shown":[0,-100,[0,-1,1,-7,-1]],"pen":["butt","round",4],"geometry":[0,0,0,480,270,0],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[136,1,0,6,-83]],[[102,1,0,6,-60]],169],"amount":[0,3.5]}],"mask":[],"amount":[0.0059,[[21,1,0,6,127]]]},{"shown":[1,-100,0],"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[2000,99,4272],1125,[2000,99,4272],[1125,99,2380],[2000,99,3255],[1125,99,3397],2000,[1125,99,3397],[2000,99,745],[1125,99,3397],[2000,99,-272],[1125,99,2380],[2000,99,-272],1125,[2000,99,-272],[1125,99,-130],[2000,99,745],[1125,99,-1147],[2000,100,2000],[1125,99,-1147],[2000,99,3255],[1125,99,-1147],[2000,99,4272],[1125,99,-130],[2000,99,4272],[1125,100,1125]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[0,8,51]],[[0,8,12]],[[0,8,10]],153]},{"shown":[0,-1,1,-99,0],"effect":"clip","content":[{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],3],"amount":[0,73]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],3],"amount":[0,61.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],3],"amount":[0,51]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],4],"amount":[0,41.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],5],"amount":[0,33]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],5],"amount":[0,25.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],7],"amount":[0,19]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],9],"amount":[0,13.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],14],"amount":[0,9]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],27],"amount":[0,5.5]},{"shown":[0,-1,1,-99,0],"pen":["butt","round",4],"geometry":[0.12,[1977,1,1977,98,-272],[1102,1,1102,98,-1147],[46,1,46,98,4543],[46,1,46,98,4543],[23,1,23,98,2272]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,169,[[150,8,-111]],[[112,8,-80]],169],"amount":[0,3.5]}],"mask":[{"shown":[0,-1,1,-99,0],"verbs":"MLLLZMCCCCZ","rule":"evenodd","geometry":[0.12,-18358,-18358,22358,-18358,22358,20608,-18358,20608,[2023,1,2023,98,4272],1125,[2023,1,2023,98,4272],[1138,1,1138,98,2380],[2013,1,2013,98,3255],[1148,1,1148,98,3397],2000,[1148,1,1148,98,3397],[1987,1,1987,98,745],[1148,1,1148,98,3397],[1977,1,1977,98,-272],[1138,1,1138,98,2380],[1977,1,1977,98,-272],1125,[1977,1,1977,98,-272],[1112,1,1112,98,-130],[1987,1,1987,98,745],[1102,1,1102,98,-1147],[2000,100,2000],[1102,1,1102,98,-1147],[2013,1,2013,98,3255],[1102,1,1102,98,-1147],[2023,1,2023,98,4272],[1112,1,1112,98,-130],[2023,1,2023,98,4272],[1125,100,1125]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]}}});
