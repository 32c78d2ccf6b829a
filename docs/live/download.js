/* <sheen-download>, made with sheen */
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
})({"name":"sheen-download","width":192,"height":96,"pictures":[],"states":{"progress":{"seconds":1,"steps":36,"nodes":[{"shown":1,"pen":["round","miter",4],"geometry":[0,-14.3,-14.3,28.6,28.6,14.3],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]},{"shown":[0,-100,1],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[0,-1,1,-99,0],"verbs":"MCCCC","pen":["butt","miter",4],"geometry":[0.037,0,-349,[7,1,7,24,193,75,193],-349,[15,1,15,12,191,7,286,5,349,75,349],[-348,3,-347,3,-340,3,-329,3,-313,3,-292,4,-257,4,-216,2,-193,75,-193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,75,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,14,108,11,193,50,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,50,193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,13,191,7,286,5,349,50,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,50,0],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,11,-193,25,-193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,5,-349,25,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,25,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,25,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,10,-185],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,3,-348,3,-343,3,-333,3,-319,3,-299,4,-267,4,-227,2,-204],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,4,-337],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,2,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,4,-22],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":1,"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1]}]},"loop":{"seconds":1,"steps":30,"nodes":[{"shown":1,"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.037,[[386,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8]],[[0,1,80,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,2,-160,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,1,80]],[[386,1,-52,1,-68,1,-79,1,-87,2,-184,1,-88,1,-81,1,-69,1,-56,1,-39,1,-21,1,-2,1,18,1,36,1,52,1,68,1,79,1,87,2,184,1,88,1,81,1,69,1,56,1,39,1,21,1,2,1,-18,1,-36]],[[213,1,76,1,63,1,48,1,30,1,11,1,-7,1,-27,1,-45,1,-60,1,-74,1,-84,1,-90,2,-182,1,-85,1,-76,1,-63,1,-48,1,-30,1,-11,1,7,1,27,1,45,1,60,1,74,1,84,1,90,2,182,1,85]],[[213,1,-85,2,-182,1,-90,1,-84,1,-74,1,-60,1,-45,1,-27,1,-7,1,11,1,30,1,48,1,63,1,76,1,85,2,182,1,90,1,84,1,74,1,60,1,45,1,27,1,7,1,-11,1,-30,1,-48,1,-63,1,-76]],[[386,1,36,1,18,1,-2,1,-21,1,-39,1,-56,1,-69,1,-81,1,-88,2,-184,1,-87,1,-79,1,-68,1,-52,1,-36,1,-18,1,2,1,21,1,39,1,56,1,69,1,81,1,88,2,184,1,87,1,79,1,68,1,52]],[[0,1,-80,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,2,160,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,1,-80]],[[386,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8]],[[-213,1,-76,1,-63,1,-48,1,-30,1,-11,1,7,1,27,1,45,1,60,1,74,1,84,1,90,2,182,1,85,1,76,1,63,1,48,1,30,1,11,1,-7,1,-27,1,-45,1,-60,1,-74,1,-84,1,-90,2,-182,1,-85]],[[386,1,-52,1,-68,1,-79,1,-87,2,-184,1,-88,1,-81,1,-69,1,-56,1,-39,1,-21,1,-2,1,18,1,36,1,52,1,68,1,79,1,87,2,184,1,88,1,81,1,69,1,56,1,39,1,21,1,2,1,-18,1,-36]],[[-386,1,-36,1,-18,1,2,1,21,1,39,1,56,1,69,1,81,1,88,2,184,1,87,1,79,1,68,1,52,1,36,1,18,1,-2,1,-21,1,-39,1,-56,1,-69,1,-81,1,-88,2,-184,1,-87,1,-79,1,-68,1,-52]],[[213,1,-85,2,-182,1,-90,1,-84,1,-74,1,-60,1,-45,1,-27,1,-7,1,11,1,30,1,48,1,63,1,76,1,85,2,182,1,90,1,84,1,74,1,60,1,45,1,27,1,7,1,-11,1,-30,1,-48,1,-63,1,-76]],[[-386,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8]],[[0,1,-80,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,2,160,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,1,-80]],[[-386,1,52,1,68,1,79,1,87,2,184,1,88,1,81,1,69,1,56,1,39,1,21,1,2,1,-18,1,-36,1,-52,1,-68,1,-79,1,-87,2,-184,1,-88,1,-81,1,-69,1,-56,1,-39,1,-21,1,-2,1,18,1,36]],[[-213,1,-76,1,-63,1,-48,1,-30,1,-11,1,7,1,27,1,45,1,60,1,74,1,84,1,90,2,182,1,85,1,76,1,63,1,48,1,30,1,11,1,-7,1,-27,1,-45,1,-60,1,-74,1,-84,1,-90,2,-182,1,-85]],[[-213,1,85,2,182,1,90,1,84,1,74,1,60,1,45,1,27,1,7,1,-11,1,-30,1,-48,1,-63,1,-76,1,-85,2,-182,1,-90,1,-84,1,-74,1,-60,1,-45,1,-27,1,-7,1,11,1,30,1,48,1,63,1,76]],[[-386,1,-36,1,-18,1,2,1,21,1,39,1,56,1,69,1,81,1,88,2,184,1,87,1,79,1,68,1,52,1,36,1,18,1,-2,1,-21,1,-39,1,-56,1,-69,1,-81,1,-88,2,-184,1,-87,1,-79,1,-68,1,-52]],[[0,1,80,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,2,-160,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,1,80]],[[-386,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8]],[[85,1,78,1,72,1,61,1,48,1,33,1,17,1,-1,1,-18,1,-34,1,-49,1,-62,1,-72,1,-78,2,-165,1,-78,1,-72,1,-61,1,-48,1,-33,1,-17,1,1,1,18,1,34,1,49,1,62,1,72,1,78,2,165]],[[-386,1,26,1,41,1,56,1,67,1,76,3,245,1,75,1,67,1,55,1,41,1,25,1,8,1,-10,1,-26,1,-41,1,-56,1,-67,1,-76,3,-245,1,-75,1,-67,1,-55,1,-41,1,-25,1,-8,1,10]],[[163,1,72,1,60,1,48,1,33,1,17,1,-1,1,-18,1,-34,1,-49,1,-62,1,-71,1,-79,2,-164,1,-78,1,-72,1,-60,1,-48,1,-33,1,-17,1,1,1,18,1,34,1,49,1,62,1,71,1,79,2,164,1,78]],[[-359,1,42,1,55,1,68,1,75,3,244,1,75,1,66,1,55,1,41,1,25,1,8,1,-10,1,-26,1,-42,1,-55,1,-68,1,-75,3,-244,1,-75,1,-66,1,-55,1,-41,1,-25,1,-8,1,10,1,26]],[[227,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,2,-160,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,2,160,1,77,1,70]],[[-313,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,9,1,-9,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-9,1,9,1,25,1,40]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]}]},"success":{"seconds":0.25,"steps":8,"nodes":[{"shown":[[0,-1,1]],"rule":"nonzero","geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,0,81,169,[[1,2,2,4,15,2,2]]]},{"shown":1,"pen":["round","miter",4],"geometry":[0.037,[[-386,1,-13,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[773,1,25,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]},{"shown":[[0,-5,1]],"glyph":"m12 0c3.75 0 6.688 1.073 8.813 3.219 2.125 2.146 3.187 5.109 3.187 8.89 0 3.772-1.062 6.73-3.187 8.875-2.125 2.147-5.063 3.219-8.813 3.219-3.74 0-6.675-1.072-8.805-3.219-2.131-2.145-3.195-5.103-3.195-8.875 0-3.781 1.064-6.744 3.195-8.89 2.13-2.146 5.065-3.219 8.805-3.219zm0 4.359c-1.834 0-3.256.678-4.266 2.032-1.01 1.354-1.515 3.26-1.515 5.718 0 2.449.505 4.35 1.515 5.704 1.01 1.354 2.432 2.031 4.266 2.031 1.844 0 3.271-.677 4.281-2.031 1.01-1.354 1.516-3.255 1.516-5.704 0-2.458-.506-4.364-1.516-5.718-1.01-1.354-2.437-2.032-4.281-2.032z","rule":"nonzero","position":[0,35.93,32.71],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l9.984 0c2.969 0 5.247.659 6.836 1.977 1.588 1.318 2.383 3.195 2.383 5.632 0 2.449-.795 4.331-2.383 5.649-1.589 1.318-3.867 1.976-6.836 1.976l-3.968 0 0 8.094-6.016 0zm6.016 4.359l0 6.516 3.328 0c1.166 0 2.067-.283 2.703-.852.635-.567.953-1.372.953-2.414 0-1.041-.318-1.843-.953-2.406-.636-.562-1.537-.844-2.703-.844z","rule":"nonzero","position":[0,71.62,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l16.234 0 0 4.547-10.218 0 0 4.344 9.609 0 0 4.547-9.609 0 0 5.343 10.562 0 0 4.547-16.578 0z","rule":"nonzero","position":[0,100.93,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l6.719 0 8.484 16 0-16 5.703 0 0 23.328-6.718 0-8.485-16 0 16-5.703 0z","rule":"nonzero","position":[0,128.26,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-1,1,-3,-1]],"effect":"fade","content":[{"shown":[[0,-1,1,-3,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[[0,-1,1,-3,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1]}],"mask":[],"amount":[0.0059,[[159,1,0,1,-33,1,-56]]]},{"shown":[[1,-1,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1]}]},"failure":{"seconds":0.25,"steps":8,"nodes":[{"shown":[[0,-1,1]],"rule":"nonzero","geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,7,148]],[[76,1,0,7,-37]],[[152,1,0,7,-120]],[[1,2,2,4,15,2,2]]]},{"shown":[[0,-1,1]],"pen":["round","miter",4],"geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,7,148]],[[76,1,0,7,-37]],[[152,1,0,7,-120]],169],"amount":[0,1.4]},{"shown":[[0,-5,1]],"glyph":"m6.016 14.5l0 8.828-6.016 0 0-23.328 9.188 0c3.072 0 5.325.516 6.757 1.547 1.432 1.031 2.149 2.662 2.149 4.891 0 1.541-.373 2.807-1.117 3.796-.746.991-1.868 1.719-3.368 2.188.823.187 1.56.612 2.211 1.273.651.662 1.31 1.664 1.977 3.008l3.266 6.625-6.407 0-2.843-5.797c-.574-1.166-1.155-1.963-1.743-2.39-.589-.427-1.373-.641-2.351-.641zm2.531-4.156c1.26 0 2.164-.235 2.711-.703.547-.469.82-1.24.82-2.313 0-1.062-.273-1.822-.82-2.281-.547-.458-1.451-.688-2.711-.688l-2.531 0 0 5.985z","rule":"nonzero","position":[0,28.18,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l16.234 0 0 4.547-10.218 0 0 4.344 9.609 0 0 4.547-9.609 0 0 5.343 10.562 0 0 4.547-16.578 0z","rule":"nonzero","position":[0,58.98,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l21.5 0 0 4.547-7.734 0 0 18.781-6.016 0 0-18.781-7.75 0z","rule":"nonzero","position":[0,82.83,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m6.016 14.5l0 8.828-6.016 0 0-23.328 9.188 0c3.072 0 5.325.516 6.757 1.547 1.432 1.031 2.149 2.662 2.149 4.891 0 1.541-.373 2.807-1.117 3.796-.746.991-1.868 1.719-3.368 2.188.823.187 1.56.612 2.211 1.273.651.662 1.31 1.664 1.977 3.008l3.266 6.625-6.407 0-2.843-5.797c-.574-1.166-1.155-1.963-1.743-2.39-.589-.427-1.373-.641-2.351-.641zm2.531-4.156c1.26 0 2.164-.235 2.711-.703.547-.469.82-1.24.82-2.313 0-1.062-.273-1.822-.82-2.281-.547-.458-1.451-.688-2.711-.688l-2.531 0 0 5.985zm11.094-10.344l6.578 0 5.312 8.313 5.313-8.313 6.594 0-8.891 13.5 0 9.828-6.016 0 0-9.828z","rule":"nonzero","position":[0,113.59,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[1,-1,-1]],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0,14.3,0,14.3,7.898,7.898,14.3,0,14.3,-7.898,14.3,-14.3,7.898,-14.3,0,-14.3,-7.898,-7.898,-14.3,0,-14.3,3.142,-14.3,6.046,-13.287,8.406,-11.57],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]}]},"failing":{"seconds":0.25,"steps":8,"nodes":[{"shown":[[0,-1,1]],"rule":"nonzero","geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,7,148]],[[76,1,0,7,-37]],[[152,1,0,7,-120]],[[1,2,2,4,15,2,2]]]},{"shown":1,"pen":["round","miter",4],"geometry":[0.037,[[-386,1,-13,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[773,1,25,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[0,8,169]],[[81,8,-42]],[[169,8,-137]],169],"amount":[0,1.4]},{"shown":[0,-100,[1,-1,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[0,-1,[0,-1,1,-3,-1]],"effect":"fade","content":[{"shown":[0,-100,[0,-1,1,-3,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,2,43]],[[76,1,0,2,-11]],[[152,1,0,2,-34]],169],"amount":[0,4]},{"shown":[0,-1,[0,-1,1,-3,-1],-99,0],"verbs":"MCCCC","pen":["butt","miter",4],"geometry":[0.037,0,-349,[7,1,7,24,193,75,193],-349,[15,1,15,12,191,7,286,5,349,75,349],[-348,3,-347,3,-340,3,-329,3,-313,3,-292,4,-257,4,-216,2,-193,75,-193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,75,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,14,108,11,193,50,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,50,193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,13,191,7,286,5,349,50,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,50,0],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,11,-193,25,-193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,5,-349,25,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,25,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,25,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,10,-185],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,3,-348,3,-343,3,-333,3,-319,3,-299,4,-267,4,-227,2,-204],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,4,-337],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,2,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,4,-22],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,2,43]],[[76,1,0,2,-11]],[[152,1,0,2,-34]],169],"amount":[0,4]},{"shown":[0,-1,[0,-1,1,-3,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,2,43]],[[76,1,0,2,-11]],[[152,1,0,2,-34]],169]}],"mask":[],"amount":[0.0059,[[159,1,0,1,-33,1,-56]]]},{"shown":[0,-1,[1,-1,-1],-99,0],"verbs":"MCCCC","pen":["butt","miter",4],"geometry":[0.037,0,-349,[7,1,7,24,193,75,193],-349,[15,1,15,12,191,7,286,5,349,75,349],[-348,3,-347,3,-340,3,-329,3,-313,3,-292,4,-257,4,-216,2,-193,75,-193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,75,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,14,108,11,193,50,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,50,193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,13,191,7,286,5,349,50,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,50,0],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,11,-193,25,-193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,5,-349,25,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,25,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,25,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,10,-185],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,3,-348,3,-343,3,-333,3,-319,3,-299,4,-267,4,-227,2,-204],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,4,-337],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,2,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,4,-22],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[[0,-5,1]],"glyph":"m6.016 14.5l0 8.828-6.016 0 0-23.328 9.188 0c3.072 0 5.325.516 6.757 1.547 1.432 1.031 2.149 2.662 2.149 4.891 0 1.541-.373 2.807-1.117 3.796-.746.991-1.868 1.719-3.368 2.188.823.187 1.56.612 2.211 1.273.651.662 1.31 1.664 1.977 3.008l3.266 6.625-6.407 0-2.843-5.797c-.574-1.166-1.155-1.963-1.743-2.39-.589-.427-1.373-.641-2.351-.641zm2.531-4.156c1.26 0 2.164-.235 2.711-.703.547-.469.82-1.24.82-2.313 0-1.062-.273-1.822-.82-2.281-.547-.458-1.451-.688-2.711-.688l-2.531 0 0 5.985z","rule":"nonzero","position":[0,28.18,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l16.234 0 0 4.547-10.218 0 0 4.344 9.609 0 0 4.547-9.609 0 0 5.343 10.562 0 0 4.547-16.578 0z","rule":"nonzero","position":[0,58.98,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l21.5 0 0 4.547-7.734 0 0 18.781-6.016 0 0-18.781-7.75 0z","rule":"nonzero","position":[0,82.83,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m6.016 14.5l0 8.828-6.016 0 0-23.328 9.188 0c3.072 0 5.325.516 6.757 1.547 1.432 1.031 2.149 2.662 2.149 4.891 0 1.541-.373 2.807-1.117 3.796-.746.991-1.868 1.719-3.368 2.188.823.187 1.56.612 2.211 1.273.651.662 1.31 1.664 1.977 3.008l3.266 6.625-6.407 0-2.843-5.797c-.574-1.166-1.155-1.963-1.743-2.39-.589-.427-1.373-.641-2.351-.641zm2.531-4.156c1.26 0 2.164-.235 2.711-.703.547-.469.82-1.24.82-2.313 0-1.062-.273-1.822-.82-2.281-.547-.458-1.451-.688-2.711-.688l-2.531 0 0 5.985zm11.094-10.344l6.578 0 5.312 8.313 5.313-8.313 6.594 0-8.891 13.5 0 9.828-6.016 0 0-9.828z","rule":"nonzero","position":[0,113.59,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1.25,1.25],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[1,-4,-1],-1,[1,-1,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[0,3,64],-1,0],[[81,3,-16],-1,81],[[169,3,-51],-1,169],[[169,1,-10,1,-33,1,-56],-1,169]]}]}}});
