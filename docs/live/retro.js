/* <sheen-retro>, made with sheen */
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
})({"name":"sheen-retro","width":480,"height":24,"pictures":[],"states":{"progress":{"seconds":4.5,"steps":72,"nodes":[{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.5826,0.5826,0.5826,1,0.1,0.6381,0.6381,0.6381,1,0.2,0.6932,0.6932,0.6932,1,0.3,0.7419,0.7419,0.7419,1,0.4,0.7793,0.7793,0.7793,1,0.5,0.8025,0.8025,0.8025,1,0.6,0.8103,0.8103,0.8103,1,0.7,0.8025,0.8025,0.8025,1,0.8,0.7793,0.7793,0.7793,1,0.9,0.7419,0.7419,0.7419,1,1,0.6932,0.6932,0.6932,1]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,24,0],"colors":[0,0,0.4255,0.4255,0.4255,0.5825,0.1,0.4255,0.4255,0.4255,0.4503,0.2,0.4255,0.4255,0.4255,0.3234,0.3,0.4255,0.4255,0.4255,0.2143,0.4,0.4255,0.4255,0.4255,0.1303,0.5,0.4255,0.4255,0.4255,0.0724,0.6,0.4255,0.4255,0.4255,0.0366,0.7,0.4255,0.4255,0.4255,0.0168,0.8,0.4255,0.4255,0.4255,0.007,0.9,0.4255,0.4255,0.4255,0.0026,1,0.4255,0.4255,0.4255,0]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,480,0,456,0],"colors":[0,0,0.4255,0.4255,0.4255,0.5825,0.1,0.4255,0.4255,0.4255,0.4503,0.2,0.4255,0.4255,0.4255,0.3234,0.3,0.4255,0.4255,0.4255,0.2143,0.4,0.4255,0.4255,0.4255,0.1303,0.5,0.4255,0.4255,0.4255,0.0724,0.6,0.4255,0.4255,0.4255,0.0366,0.7,0.4255,0.4255,0.4255,0.0168,0.8,0.4255,0.4255,0.4255,0.007,0.9,0.4255,0.4255,0.4255,0.0026,1,0.4255,0.4255,0.4255,0]},{"shown":1,"effect":"clip","content":[{"shown":1,"isGradient":1,"pen":["butt","miter",4],"geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.502,0.502,0.502,1,1,1,1,1,1],"amount":[0,4.8]}],"mask":[{"shown":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[0,-1,1],"isGradient":1,"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,0,[32,1,32,2,19,2,10],0,[68,1,68,2,81,2,90]],"colors":[0,0,0.3,0.7784,1,1,0.5,0,0.4784,1,1,1,0,0.2392,0.5,1]},{"shown":[0,-1,1],"effect":"clip","content":[{"shown":[0,-1,1],"rule":"nonzero","geometry":[0.12,[34,1,34,2,45,1,49,3,50,93,50],[64,1,64,1,49,2,28,1,20],[43,1,43,1,61,1,74,1,86,1,100,95,3900],[36,1,36,1,51,2,72,1,80],[18,1,18,2,31,2,40]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,0.3]}],"mask":[{"shown":[0,-1,1],"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[0,-1,[0,-1,1,-24,-1]],"effect":"clip","content":[{"shown":[0,-1,[0,-1,1,-24,-1]],"effect":"blur","content":[{"shown":[0,-1,[0,-1,1,-24,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[34,1,34,2,45,1,49,3,50,93,50],[64,1,64,1,49,2,28,1,20],[43,1,43,1,61,1,74,1,86,1,100,95,3900],[36,1,36,1,51,2,72,1,80],[18,1,18,2,31,2,40]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-3,2,2,22,40],1,[-3,2,2,22,40],1,[-8,1,0,23,58],2,[-15,1,0,23,82],1,[-21,1,0,23,96],95,[-1762,1,0,23,3737]],0,[[19,2,2,22,39],1,[19,2,2,22,39],1,[23,1,0,23,58],1,[25,1,0,23,72],2,[29,1,0,23,96],95,[188,1,0,23,3737]],0],"colors":[0,0,1,1,1,0,0.5,1,1,1,0.7,1,1,1,1,0]}],"mask":[],"amount":[0,12]}],"mask":[{"shown":[0,-1,[0,-1,1,-24,-1]],"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[0,-1,[0,-1,1,-24,-1]],"effect":"clip","content":[{"shown":[0,-1,[0,-1,1,-24,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[34,1,34,2,45,1,49,3,50,93,50],[64,1,64,1,49,2,28,1,20],[43,1,43,1,61,1,74,1,86,1,100,95,3900],[36,1,36,1,51,2,72,1,80],[18,1,18,2,31,2,40]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-3,2,2,22,40],1,[-3,2,2,22,40],1,[-8,1,0,23,58],2,[-15,1,0,23,82],1,[-21,1,0,23,96],95,[-1762,1,0,23,3737]],0,[[19,2,2,22,39],1,[19,2,2,22,39],1,[23,1,0,23,58],1,[25,1,0,23,72],2,[29,1,0,23,96],95,[188,1,0,23,3737]],0],"colors":[0,0,1,1,1,0,0.5,1,1,1,0.7,1,1,1,1,0]}],"mask":[{"shown":[0,-1,[0,-1,1,-24,-1]],"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]},"loop":{"seconds":4.5,"steps":135,"nodes":[{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.5826,0.5826,0.5826,1,0.1,0.6381,0.6381,0.6381,1,0.2,0.6932,0.6932,0.6932,1,0.3,0.7419,0.7419,0.7419,1,0.4,0.7793,0.7793,0.7793,1,0.5,0.8025,0.8025,0.8025,1,0.6,0.8103,0.8103,0.8103,1,0.7,0.8025,0.8025,0.8025,1,0.8,0.7793,0.7793,0.7793,1,0.9,0.7419,0.7419,0.7419,1,1,0.6932,0.6932,0.6932,1]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,24,0],"colors":[0,0,0.4255,0.4255,0.4255,0.5825,0.1,0.4255,0.4255,0.4255,0.4503,0.2,0.4255,0.4255,0.4255,0.3234,0.3,0.4255,0.4255,0.4255,0.2143,0.4,0.4255,0.4255,0.4255,0.1303,0.5,0.4255,0.4255,0.4255,0.0724,0.6,0.4255,0.4255,0.4255,0.0366,0.7,0.4255,0.4255,0.4255,0.0168,0.8,0.4255,0.4255,0.4255,0.007,0.9,0.4255,0.4255,0.4255,0.0026,1,0.4255,0.4255,0.4255,0]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,480,0,456,0],"colors":[0,0,0.4255,0.4255,0.4255,0.5825,0.1,0.4255,0.4255,0.4255,0.4503,0.2,0.4255,0.4255,0.4255,0.3234,0.3,0.4255,0.4255,0.4255,0.2143,0.4,0.4255,0.4255,0.4255,0.1303,0.5,0.4255,0.4255,0.4255,0.0724,0.6,0.4255,0.4255,0.4255,0.0366,0.7,0.4255,0.4255,0.4255,0.0168,0.8,0.4255,0.4255,0.4255,0.007,0.9,0.4255,0.4255,0.4255,0.0026,1,0.4255,0.4255,0.4255,0]},{"shown":1,"effect":"clip","content":[{"shown":1,"isGradient":1,"pen":["butt","miter",4],"geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.502,0.502,0.502,1,1,1,1,1,1],"amount":[0,4.8]}],"mask":[{"shown":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0.12,[[20,1,7,1,20,1,33,1,47,1,59,1,71,1,83,1,93,1,103,1,112,1,121,1,127,1,133,1,138,1,142,4,578,1,140,1,137,1,132,1,126,1,118,1,111,1,100,1,91,1,80,1,68,1,56,1,43,1,30,1,17,1,4,1,-11,1,-23,1,-37,1,-49,1,-63,1,-74,1,-85,1,-96,1,-105,1,-115,1,-122,1,-129,1,-135,1,-139,1,-142,3,-434,1,-143,1,-140,1,-136,1,-130,1,-124,1,-117,1,-108,1,-98,1,-88,1,-77,1,-65,1,-53,1,-40,1,-27,1,-13,1,0,1,13,1,27,1,40,1,53,1,65,1,77,1,88,1,98,1,108,1,117,1,124,1,130,1,136,1,140,2,288,2,289,1,142,1,139,1,135,1,129,1,122,1,115,1,105,1,96,1,85,1,74,1,63,1,49,1,37,1,23,1,11,1,-4,1,-17,1,-30,1,-43,1,-56,1,-68,1,-80,1,-91,1,-100,1,-111,1,-118,1,-126,1,-132,1,-137,1,-140,4,-578,1,-142,1,-138,1,-133,1,-127,1,-121,1,-112,1,-103,1,-93,1,-83,1,-71,1,-59,1,-47,1,-33,1,-20,1,-7]],20,840,160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,2.4,0,21.6],"colors":[0,0,0.3,0.7784,1,1,0.5,0,0.4784,1,1,1,0,0.2392,0.5,1]},{"shown":[[1,-90,-1,-23,1]],"effect":"clip","content":[{"shown":[[1,-90,-1,-23,1]],"rule":"nonzero","geometry":[0.12,[[50,1,7,1,20,1,33,1,47,1,59,1,71,1,83,1,93,1,103,1,112,1,121,1,127,1,133,1,138,1,142,4,578,1,140,1,137,1,132,1,126,1,118,1,111,1,100,1,91,1,80,1,68,1,56,1,43,1,30,1,17,1,4,1,-11,1,-23,1,-37,1,-49,1,-63,1,-74,1,-85,1,-96,1,-105,1,-115,1,-122,1,-129,1,-135,1,-139,1,-142,3,-434,1,-143,1,-140,1,-136,1,-130,1,-124,1,-117,1,-108,1,-98,1,-88,1,-77,1,-65,1,-53,1,-40,1,-27,1,-13,1,0,1,13,1,27,1,40,1,53,1,65,1,77,1,88,1,98,1,108,1,117,1,124,1,130,1,136,1,140,2,288,2,289,1,142,1,139,1,135,23,0,1,65,1,-132,1,-137,1,-140,4,-578,1,-142,1,-138,1,-133,1,-127,1,-121,1,-112,1,-103,1,-93,1,-83,1,-71,1,-59,1,-47,1,-33,1,-20,1,-7]],20,780,80,40],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,0.3]}],"mask":[{"shown":[[1,-90,-1,-23,1]],"rule":"nonzero","geometry":[0.12,[[20,1,7,1,20,1,33,1,47,1,59,1,71,1,83,1,93,1,103,1,112,1,121,1,127,1,133,1,138,1,142,4,578,1,140,1,137,1,132,1,126,1,118,1,111,1,100,1,91,1,80,1,68,1,56,1,43,1,30,1,17,1,4,1,-11,1,-23,1,-37,1,-49,1,-63,1,-74,1,-85,1,-96,1,-105,1,-115,1,-122,1,-129,1,-135,1,-139,1,-142,3,-434,1,-143,1,-140,1,-136,1,-130,1,-124,1,-117,1,-108,1,-98,1,-88,1,-77,1,-65,1,-53,1,-40,1,-27,1,-13,1,0,1,13,1,27,1,40,1,53,1,65,1,77,1,88,1,98,1,108,1,117,1,124,1,130,1,136,1,140,2,288,2,289,1,142,1,139,1,135,23,0,1,65,1,-132,1,-137,1,-140,4,-578,1,-142,1,-138,1,-133,1,-127,1,-121,1,-112,1,-103,1,-93,1,-83,1,-71,1,-59,1,-47,1,-33,1,-20,1,-7]],20,840,160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[[0,-1,1,-45,-1]],"effect":"clip","content":[{"shown":[[0,-1,1,-45,-1]],"effect":"blur","content":[{"shown":[[0,-1,1,-45,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[[57,1,0,1,20,1,33,1,47,1,59,1,71,1,83,1,93,1,103,1,112,1,121,1,127,1,133,1,138,1,142,4,578,1,140,1,137,1,132,1,126,1,118,1,111,1,100,1,91,1,80,1,68,1,56,1,43,1,30,1,17,1,4,1,-11,1,-23,1,-37,1,-49,1,-63,1,-74,1,-85,1,-96,1,-105,1,-115,1,-122]],20,780,80,40],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-344,1,0,1,27,1,34,1,41,1,47,1,53,1,58,1,64,1,69,1,74,1,77,1,81,1,84,2,175,4,358,2,173,1,83,1,81,1,76,1,73,1,67,1,63,1,57,1,52,1,45,1,39,1,32,1,26,1,19,1,12,1,6,1,-1,1,-8,1,-13,1,-20,1,-25,1,-31,1,-35,1,-40,1,-44]],0,[[46,1,0,1,27,1,34,1,41,1,47,1,53,1,58,1,64,1,69,1,74,1,77,1,81,1,84,2,175,4,358,2,173,1,83,1,81,1,76,1,73,1,67,1,63,1,57,1,52,1,45,1,39,1,32,1,26,1,19,1,12,1,6,1,-1,1,-8,1,-13,1,-20,1,-25,1,-31,1,-35,1,-40,1,-44]],0],"colors":[0,0,1,1,1,0,0.5,1,1,1,0.7,1,1,1,1,0]}],"mask":[],"amount":[0,12]}],"mask":[{"shown":[[0,-1,1,-45,-1]],"rule":"nonzero","geometry":[0.12,[[27,1,0,1,20,1,33,1,47,1,59,1,71,1,83,1,93,1,103,1,112,1,121,1,127,1,133,1,138,1,142,4,578,1,140,1,137,1,132,1,126,1,118,1,111,1,100,1,91,1,80,1,68,1,56,1,43,1,30,1,17,1,4,1,-11,1,-23,1,-37,1,-49,1,-63,1,-74,1,-85,1,-96,1,-105,1,-115,1,-122]],20,840,160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[[0,-1,1,-45,-1,-44,1,-23,-1]],"effect":"clip","content":[{"shown":[[0,-90,1,-23,-1]],"rule":"nonzero","geometry":[0.12,[[2390,90,0,1,122,1,115,1,105,1,96,1,85,1,74,1,63,1,49,1,37,1,23,1,11,1,-4,1,-17,1,-30,1,-43,1,-56,1,-68,1,-80,1,-91,1,-100,1,-111,1,-118]],20,780,80,40],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,0.3]},{"shown":[[0,-1,1,-45,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[[57,1,0,1,20,1,33,1,47,1,59,1,71,1,83,1,93,1,103,1,112,1,121,1,127,1,133,1,138,1,142,4,578,1,140,1,137,1,132,1,126,1,118,1,111,1,100,1,91,1,80,1,68,1,56,1,43,1,30,1,17,1,4,1,-11,1,-23,1,-37,1,-49,1,-63,1,-74,1,-85,1,-96,1,-105,1,-115,1,-122]],20,780,80,40],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-344,1,0,1,27,1,34,1,41,1,47,1,53,1,58,1,64,1,69,1,74,1,77,1,81,1,84,2,175,4,358,2,173,1,83,1,81,1,76,1,73,1,67,1,63,1,57,1,52,1,45,1,39,1,32,1,26,1,19,1,12,1,6,1,-1,1,-8,1,-13,1,-20,1,-25,1,-31,1,-35,1,-40,1,-44]],0,[[46,1,0,1,27,1,34,1,41,1,47,1,53,1,58,1,64,1,69,1,74,1,77,1,81,1,84,2,175,4,358,2,173,1,83,1,81,1,76,1,73,1,67,1,63,1,57,1,52,1,45,1,39,1,32,1,26,1,19,1,12,1,6,1,-1,1,-8,1,-13,1,-20,1,-25,1,-31,1,-35,1,-40,1,-44]],0],"colors":[0,0,1,1,1,0,0.5,1,1,1,0.7,1,1,1,1,0]}],"mask":[{"shown":[[0,-1,1,-45,-1,-44,1,-23,-1]],"rule":"nonzero","geometry":[0.12,[[27,1,0,1,20,1,33,1,47,1,59,1,71,1,83,1,93,1,103,1,112,1,121,1,127,1,133,1,138,1,142,4,578,1,140,1,137,1,132,1,126,1,118,1,111,1,100,1,91,1,80,1,68,1,56,1,43,1,30,1,17,1,4,1,-11,1,-23,1,-37,1,-49,1,-63,1,-74,1,-85,1,-96,1,-105,1,-115,1,-122,45,0,1,122,1,115,1,105,1,96,1,85,1,74,1,63,1,49,1,37,1,23,1,11,1,-4,1,-17,1,-30,1,-43,1,-56,1,-68,1,-80,1,-91,1,-100,1,-111,1,-118]],20,840,160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]},"success":{"seconds":0.3,"steps":9,"nodes":[{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.5826,0.5826,0.5826,1,0.1,0.6381,0.6381,0.6381,1,0.2,0.6932,0.6932,0.6932,1,0.3,0.7419,0.7419,0.7419,1,0.4,0.7793,0.7793,0.7793,1,0.5,0.8025,0.8025,0.8025,1,0.6,0.8103,0.8103,0.8103,1,0.7,0.8025,0.8025,0.8025,1,0.8,0.7793,0.7793,0.7793,1,0.9,0.7419,0.7419,0.7419,1,1,0.6932,0.6932,0.6932,1]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,24,0],"colors":[0,0,0.4255,0.4255,0.4255,0.5825,0.1,0.4255,0.4255,0.4255,0.4503,0.2,0.4255,0.4255,0.4255,0.3234,0.3,0.4255,0.4255,0.4255,0.2143,0.4,0.4255,0.4255,0.4255,0.1303,0.5,0.4255,0.4255,0.4255,0.0724,0.6,0.4255,0.4255,0.4255,0.0366,0.7,0.4255,0.4255,0.4255,0.0168,0.8,0.4255,0.4255,0.4255,0.007,0.9,0.4255,0.4255,0.4255,0.0026,1,0.4255,0.4255,0.4255,0]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,480,0,456,0],"colors":[0,0,0.4255,0.4255,0.4255,0.5825,0.1,0.4255,0.4255,0.4255,0.4503,0.2,0.4255,0.4255,0.4255,0.3234,0.3,0.4255,0.4255,0.4255,0.2143,0.4,0.4255,0.4255,0.4255,0.1303,0.5,0.4255,0.4255,0.4255,0.0724,0.6,0.4255,0.4255,0.4255,0.0366,0.7,0.4255,0.4255,0.4255,0.0168,0.8,0.4255,0.4255,0.4255,0.007,0.9,0.4255,0.4255,0.4255,0.0026,1,0.4255,0.4255,0.4255,0]},{"shown":1,"effect":"clip","content":[{"shown":1,"isGradient":1,"pen":["butt","miter",4],"geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.502,0.502,0.502,1,1,1,1,1,1],"amount":[0,4.8]}],"mask":[{"shown":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,2.4,2.4,475.2,19.2,9.6],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,2.4,0,21.6],"colors":[0.0059,0,[[51,1,43,1,30,1,16,1,4,1,-10,1,-23,1,-37,1,-23]],[[132,1,22,1,15,3,0,1,-6,1,-19,1,-12]],169,169,85,[[0,1,43,1,30,1,16,1,4,1,-10,1,-23,1,-37,1,-23]],[[81,1,23,1,15,1,9,1,1,1,-5,1,-12,1,-19,1,-12]],169,169,169,[[0,1,22,1,14,1,9,1,1,1,-5,1,-11,1,-18,1,-12]],[[41,1,11,1,8,1,4,1,1,1,-3,1,-6,1,-9,1,-6]],85,169]},{"shown":1,"effect":"clip","content":[{"shown":1,"rule":"nonzero","geometry":[0,6,2.4,468,9.6,4.8],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,0.3]}],"mask":[{"shown":1,"rule":"nonzero","geometry":[0,2.4,2.4,475.2,19.2,9.6],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[[0,-1,1,-8,-1]],"effect":"clip","content":[{"shown":[[0,-1,1,-8,-1]],"effect":"blur","content":[{"shown":[[0,-1,1,-8,-1]],"isGradient":1,"rule":"nonzero","geometry":[0,6,2.4,468,9.6,4.8],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-1838,1,0,7,606]],0,[[112,1,0,7,606]],0],"colors":[0.0059,0,169,169,169,0,85,169,169,169,[[105,1,0,7,-92]],169,169,169,169,0]}],"mask":[],"amount":[0,12]}],"mask":[{"shown":[[0,-1,1,-8,-1]],"rule":"nonzero","geometry":[0,2.4,2.4,475.2,19.2,9.6],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[[0,-1,1,-8,-1]],"effect":"clip","content":[{"shown":[[0,-1,1,-8,-1]],"isGradient":1,"rule":"nonzero","geometry":[0,6,2.4,468,9.6,4.8],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-1838,1,0,7,606]],0,[[112,1,0,7,606]],0],"colors":[0.0059,0,169,169,169,0,85,169,169,169,[[105,1,0,7,-92]],169,169,169,169,0]}],"mask":[{"shown":[[0,-1,1,-8,-1]],"rule":"nonzero","geometry":[0,2.4,2.4,475.2,19.2,9.6],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]},"failure":{"seconds":0.3,"steps":9,"nodes":[{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0.0059,0,[[99,9,4]],[[99,7,-17,2,-1]],[[99,7,-18,2,-1]],169,17,[[108,9,5]],[[108,7,-18,2,-2]],[[108,7,-20,2,-1]],169,34,[[117,9,6]],[[117,7,-19,2,-2]],[[117,7,-21,2,-1]],169,51,[[126,9,5]],[[126,7,-22,2,-1]],[[126,7,-23,2,-2]],169,68,[[132,9,6]],[[132,7,-22,2,-2]],[[132,7,-24,2,-2]],169,85,[[136,9,6]],[[136,7,-23,2,-2]],[[136,7,-25,2,-1]],169,102,[[137,9,6]],[[137,7,-23,2,-2]],[[137,7,-25,2,-1]],169,119,[[136,9,6]],[[136,7,-23,2,-2]],[[136,7,-25,2,-1]],169,136,[[132,9,6]],[[132,7,-22,2,-2]],[[132,7,-24,2,-2]],169,153,[[126,9,5]],[[126,7,-22,2,-1]],[[126,7,-23,2,-2]],169,169,[[117,9,6]],[[117,7,-19,2,-2]],[[117,7,-21,2,-1]],169]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,24,0],"colors":[0.0059,0,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],99,17,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],76,34,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],55,51,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],36,68,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],22,85,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],12,102,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],6,119,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],3,136,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],1,153,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0,169,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,480,0,456,0],"colors":[0.0059,0,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],99,17,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],76,34,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],55,51,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],36,68,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],22,85,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],12,102,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],6,119,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],3,136,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],1,153,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0,169,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0]},{"shown":1,"effect":"clip","content":[{"shown":1,"isGradient":1,"pen":["butt","miter",4],"geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.502,0.502,0.502,1,1,1,1,1,1],"amount":[0,4.8]}],"mask":[{"shown":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0.12,[[20,1,6,2,25,1,9,1,3,1,-6,1,-13,1,-15,1,-9]],20,[[840,1,554,1,506,1,464,1,420,1,372,1,317,1,251,1,171,1,65]],160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,2.4,0,21.6],"colors":[0.0059,0,[[51,5,113,1,5]],[[132,7,-39,1,-3]],[[169,2,0,1,-4,4,-73,1,-9]],169,85,[[0,7,158,1,11]],[[81,7,-39,1,-3]],[[169,7,-128,1,-9]],169,169,[[0,7,79,1,6]],[[41,7,-20,2,-1]],[[85,7,-64,1,-5]],169]},{"shown":1,"effect":"clip","content":[{"shown":1,"rule":"nonzero","geometry":[0.12,[[50,1,6,2,25,1,9,1,3,1,-6,1,-13,1,-15,1,-9]],20,[[780,1,554,1,506,1,464,1,420,1,372,1,317,1,251,1,171,1,65]],80,40],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,0.3]}],"mask":[{"shown":1,"rule":"nonzero","geometry":[0.12,[[20,1,6,2,25,1,9,1,3,1,-6,1,-13,1,-15,1,-9]],20,[[840,1,554,1,506,1,464,1,420,1,372,1,317,1,251,1,171,1,65]],160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[[0,-1,1,-8,-1]],"effect":"clip","content":[{"shown":[[0,-1,1,-8,-1]],"effect":"blur","content":[{"shown":[[0,-1,1,-8,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[[56,1,0,2,25,1,9,1,3,1,-6,1,-13,1,-15]],20,[[1334,1,0,1,506,1,464,1,420,1,372,1,317,1,251,1,171]],80,40],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-610,1,0,1,-194,1,-154,1,-117,1,-83,1,-50,1,-17,1,19]],0,[[57,1,0,1,59,1,78,1,93,1,103,2,217,1,104]],0],"colors":[0.0059,0,169,169,169,0,85,169,169,169,[[105,1,0,7,-92]],169,169,169,169,0]}],"mask":[],"amount":[0,12]}],"mask":[{"shown":[[0,-1,1,-8,-1]],"rule":"nonzero","geometry":[0.12,[[26,1,0,2,25,1,9,1,3,1,-6,1,-13,1,-15]],20,[[1394,1,0,1,506,1,464,1,420,1,372,1,317,1,251,1,171]],160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[[0,-1,1,-8,-1]],"effect":"clip","content":[{"shown":[[0,-1,1,-8,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[[56,1,0,2,25,1,9,1,3,1,-6,1,-13,1,-15]],20,[[1334,1,0,1,506,1,464,1,420,1,372,1,317,1,251,1,171]],80,40],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-610,1,0,1,-194,1,-154,1,-117,1,-83,1,-50,1,-17,1,19]],0,[[57,1,0,1,59,1,78,1,93,1,103,2,217,1,104]],0],"colors":[0.0059,0,169,169,169,0,85,169,169,169,[[105,1,0,7,-92]],169,169,169,169,0]}],"mask":[{"shown":[[0,-1,1,-8,-1]],"rule":"nonzero","geometry":[0.12,[[26,1,0,2,25,1,9,1,3,1,-6,1,-13,1,-15]],20,[[1394,1,0,1,506,1,464,1,420,1,372,1,317,1,251,1,171]],160,80],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]},"failing":{"seconds":0.3,"steps":9,"nodes":[{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0.0059,0,[[99,9,4]],[[99,7,-17,2,-1]],[[99,7,-18,2,-1]],169,17,[[108,9,5]],[[108,7,-18,2,-2]],[[108,7,-20,2,-1]],169,34,[[117,9,6]],[[117,7,-19,2,-2]],[[117,7,-21,2,-1]],169,51,[[126,9,5]],[[126,7,-22,2,-1]],[[126,7,-23,2,-2]],169,68,[[132,9,6]],[[132,7,-22,2,-2]],[[132,7,-24,2,-2]],169,85,[[136,9,6]],[[136,7,-23,2,-2]],[[136,7,-25,2,-1]],169,102,[[137,9,6]],[[137,7,-23,2,-2]],[[137,7,-25,2,-1]],169,119,[[136,9,6]],[[136,7,-23,2,-2]],[[136,7,-25,2,-1]],169,136,[[132,9,6]],[[132,7,-22,2,-2]],[[132,7,-24,2,-2]],169,153,[[126,9,5]],[[126,7,-22,2,-1]],[[126,7,-23,2,-2]],169,169,[[117,9,6]],[[117,7,-19,2,-2]],[[117,7,-21,2,-1]],169]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,24,0],"colors":[0.0059,0,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],99,17,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],76,34,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],55,51,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],36,68,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],22,85,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],12,102,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],6,119,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],3,136,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],1,153,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0,169,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0]},{"shown":1,"isGradient":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,480,0,456,0],"colors":[0.0059,0,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],99,17,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],76,34,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],55,51,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],36,68,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],22,85,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],12,102,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],6,119,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],3,136,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],1,153,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0,169,[[72,9,3]],[[72,8,-13]],[[72,8,-14]],0]},{"shown":1,"effect":"clip","content":[{"shown":1,"isGradient":1,"pen":["butt","miter",4],"geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0,0,0,0,24],"colors":[0,0,0.502,0.502,0.502,1,1,1,1,1,1],"amount":[0,4.8]}],"mask":[{"shown":1,"rule":"nonzero","geometry":[0,0,0,480,24,12],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[0,-1,1],"isGradient":1,"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,0,[32,1,32,2,19,2,10],0,[68,1,68,2,81,2,90]],"colors":[0.0059,0,[[51,5,113,1,5]],[[132,7,-39,1,-3]],[[169,2,0,1,-4,4,-73,1,-9]],169,85,[[0,7,158,1,11]],[[81,7,-39,1,-3]],[[169,7,-128,1,-9]],169,169,[[0,7,79,1,6]],[[41,7,-20,2,-1]],[[85,7,-64,1,-5]],169]},{"shown":[0,-1,1],"effect":"clip","content":[{"shown":[0,-1,1],"rule":"nonzero","geometry":[0.12,[34,1,34,2,45,1,49,3,50,93,50],[64,1,64,1,49,2,28,1,20],[43,1,43,1,61,1,74,1,86,1,100,95,3900],[36,1,36,1,51,2,72,1,80],[18,1,18,2,31,2,40]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,0.3]}],"mask":[{"shown":[0,-1,1],"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[0,-1,[0,-1,1,-8,-1]],"effect":"clip","content":[{"shown":[0,-1,[0,-1,1,-8,-1]],"effect":"blur","content":[{"shown":[0,-1,[0,-1,1,-8,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[34,1,34,2,45,1,49,3,50,93,50],[64,1,64,1,49,2,28,1,20],[43,1,43,1,61,1,74,1,86,1,100,95,3900],[36,1,36,1,51,2,72,1,80],[18,1,18,2,31,2,40]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-3,9,6],1,[-3,9,6],2,[-13,2,2,6,9],1,[-17,2,2,6,12],1,[-23,1,0,7,16],95,[-1838,1,0,7,606]],0,[[18,9,7],1,[18,9,7],2,[24,2,2,6,10],2,[27,1,0,7,16],95,[112,1,0,7,606]],0],"colors":[0.0059,0,169,169,169,0,85,169,169,169,[[105,1,0,7,-92]],169,169,169,169,0]}],"mask":[],"amount":[0,12]}],"mask":[{"shown":[0,-1,[0,-1,1,-8,-1]],"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]},{"shown":[0,-1,[0,-1,1,-8,-1]],"effect":"clip","content":[{"shown":[0,-1,[0,-1,1,-8,-1]],"isGradient":1,"rule":"nonzero","geometry":[0.12,[34,1,34,2,45,1,49,3,50,93,50],[64,1,64,1,49,2,28,1,20],[43,1,43,1,61,1,74,1,86,1,100,95,3900],[36,1,36,1,51,2,72,1,80],[18,1,18,2,31,2,40]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"gradient":[0.24,[[-3,9,6],1,[-3,9,6],2,[-13,2,2,6,9],1,[-17,2,2,6,12],1,[-23,1,0,7,16],95,[-1838,1,0,7,606]],0,[[18,9,7],1,[18,9,7],2,[24,2,2,6,10],2,[27,1,0,7,16],95,[112,1,0,7,606]],0],"colors":[0.0059,0,169,169,169,0,85,169,169,169,[[105,1,0,7,-92]],169,169,169,169,0]}],"mask":[{"shown":[0,-1,[0,-1,1,-8,-1]],"rule":"nonzero","geometry":[0.12,20,[64,1,64,1,49,2,28,1,20],[72,1,72,1,101,1,124,1,143,1,160,95,3960],[72,1,72,1,101,1,124,1,143,1,160],[36,1,36,1,51,2,72,1,80]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,1,1,1]}]}]}}});
