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
    const color = first => `rgba(${colors.slice(first, first + 3).map(value => 255 * unit(value))},${unit(colors[first + 3])})`;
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
    if (node.effect == "blur") blur(context, content, numbers(node.amount, at)[0] * at.view.a, at, depth);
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
    :host{display:inline-block;vertical-align:middle;width:fit-content;height:fit-content;max-width:100%;flex-shrink:${isIcon ? 0 : 1}}
    :host([hidden]){display:none}div,canvas{width:100%;height:100%}
    div{display:grid;grid-template:minmax(0,1fr)/minmax(0,${data.width}px) minmax(0,1fr)}
    canvas{grid-column:1/3;contain:strict;aspect-ratio:auto}`);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let hasWarned = false;
  const now = () => performance.now() / 1000;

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
    #wake = () => {
      if (this.#isSeen && !this.#request) this.#request = requestAnimationFrame(() => this.#tick());
    };

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.appendChild(document.createElement("div")).append(this.#context.canvas);
      this.#context.canvas.setAttribute("aria-hidden", "true");
      loaded.then(this.#wake);
    }

    get max() {
      const max = parseFloat(this.getAttribute("max"));
      return max > 0 && max < Infinity ? max : data.total ?? 1;
    }
    set max(max) { if (max > 0) this.setAttribute("max", max); }
    get value() { return Math.min(this.max, Math.max(0, parseFloat(this.getAttribute("value")) || 0)); }
    set value(value) {
      if (value === null || value === undefined || !isFinite(value)) this.removeAttribute("value");
      else this.setAttribute("value", value);
      this.#follow();
    }
    get state() { return this.getAttribute("state"); }
    set state(state) { state ? this.setAttribute("state", state) : this.removeAttribute("state"); }
    get position() { return this.hasAttribute("value") ? this.value / this.max : -1; }

    finish() {
      if (this.#ending?.name == "success") return;
      const isShort = this.#glide && this.#percent(now()) < 100;
      this.value = this.max;
      this.#end("success", isShort ? GLIDE_SECONDS : 0);
    }

    fail() { if (!this.#ending || this.#ending.name == "success") this.#end(this.#glide ? "failing" : "failure", 0); }

    connectedCallback() {
      // A page may have set these before the script came.
      for (const name of ["max", "value", "state"].filter(name => Object.hasOwn(this, name))) {
        const given = this[name];
        delete this[name];
        this[name] = given;
      }
      if (!this.#wasConnected) {
        const state = this.state;
        this.#wasConnected = true;
        this.#follow();
        this.#enter(state);
      }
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

    attributeChangedCallback(name, old, value) {
      if (old === value || !this.#wasConnected) return;
      if (name == "state") this.#enter(value);
      else this.#follow();
    }

    #enter(state) {
      if (state == "success") return this.finish();
      if (state == "failure") return this.fail();
      this.#ending = null;
      this.#wake();
    }

    get #isMiscounted() { return this.max != (data.total ?? this.max); }

    // Rounded down, so that it is full only when all is done.
    #follow() {
      const floor = amount => Math.floor(amount + 1e-9);
      const share = data.items && !this.#isMiscounted ? floor(data.items * this.position) / data.items : this.position;
      const to = this.position < 0 ? null : floor(100 * share);
      if (to === null) this.removeAttribute("aria-valuenow");
      else this.setAttribute("aria-valuenow", to);
      if (to === null) this.#glide = null;
      else if (to !== this.#glide?.to) this.#glide = { from: this.#glide && this.#isSeen ? this.#percent(now()) : to, to, start: now() };
      const isNew = this.#given !== (this.#given = to === null ? null : parseFloat(this.getAttribute("value")) || 0);
      if (this.#ending && (this.#ending.name == "success" ? to != 100 : isNew)) {
        this.#ending = null;
        this.removeAttribute("state");
      }
      this.#wake();
    }

    #end(name, delay) {
      this.#ending = { name, start: now() + delay };
      this.setAttribute("state", name == "success" ? "success" : "failure");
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
      const name = isEnding ? this.#ending.name : this.#glide ? "progress" : "loop", state = data.states[name];
      const row = name == "progress" || name == "failing" ? this.#percent(time) : 0;
      let share = name == "loop" ? 0.25 : 0;
      if (isEnding) share = calm.matches || !state.moves ? 1 : Math.min(1, (time - this.#ending.start) / state.seconds);
      else if (state.moves && !calm.matches) share = time / state.seconds % 1;
      this.#paint(state, row, share * state.steps);
      const glides = this.#glide && this.#percent(time) != this.#glide.to;
      if (glides || (isEnding ? share < 1 : this.#ending || state.moves && !calm.matches)) this.#wake();
    }

    // In the screen's own pixels, and in the middle of a box of other proportions.
    #paint(state, row, column) {
      const context = this.#context, { clientWidth, clientHeight } = context.canvas;
      const zoom = Math.max(1, this.getBoundingClientRect().width / this.offsetWidth || 1) * (visualViewport?.scale || 1);
      const density = Math.min(devicePixelRatio * (zoom < 1.02 ? 1 : zoom), MOST_PIXELS / Math.max(clientWidth, clientHeight));
      const width = Math.round(clientWidth * density), height = Math.round(clientHeight * density);
      if (!(width > 0 && height > 0)) return;
      if (context.canvas.width != width || context.canvas.height != height) Object.assign(context.canvas, { width, height });
      const scale = Math.min(width / data.width, height / data.height);
      const view = new DOMMatrix([scale, 0, 0, scale, (width - scale * data.width) / 2, (height - scale * data.height) / 2]);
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
      draw(context, state.nodes, { row, column, view, hidesText: this.#isMiscounted }, 0);
      context.restore();
    }
  });
})({"name":"sheen-download","width":192,"height":96,"pictures":[],"states":{"progress":{"seconds":1,"steps":36,"nodes":[{"shown":1,"pen":["round","miter",4],"geometry":[0,-14.3,-14.3,28.6,28.6,14.3],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]},{"shown":[0,-100,1],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[0,-1,1,-99,0],"verbs":"MCCCC","pen":["butt","miter",4],"geometry":[0.037,0,-349,[7,1,7,24,193,75,193],-349,[15,1,15,12,191,7,286,5,349,75,349],[-348,3,-347,3,-340,3,-329,3,-313,3,-292,4,-257,4,-216,2,-193,75,-193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,75,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,14,108,11,193,50,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,50,193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,13,191,7,286,5,349,50,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,50,0],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,11,-193,25,-193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,5,-349,25,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,25,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,25,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,10,-185],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,3,-348,3,-343,3,-333,3,-319,3,-299,4,-267,4,-227,2,-204],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,4,-337],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,2,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,4,-22],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":1,"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1]}]},"loop":{"seconds":1,"steps":30,"nodes":[{"shown":1,"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.037,[[386,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8]],[[0,1,80,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,2,-160,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,1,80]],[[386,1,-52,1,-68,1,-79,1,-87,2,-184,1,-88,1,-81,1,-69,1,-56,1,-39,1,-21,1,-2,1,18,1,36,1,52,1,68,1,79,1,87,2,184,1,88,1,81,1,69,1,56,1,39,1,21,1,2,1,-18,1,-36]],[[213,1,76,1,63,1,48,1,30,1,11,1,-7,1,-27,1,-45,1,-60,1,-74,1,-84,1,-90,2,-182,1,-85,1,-76,1,-63,1,-48,1,-30,1,-11,1,7,1,27,1,45,1,60,1,74,1,84,1,90,2,182,1,85]],[[213,1,-85,2,-182,1,-90,1,-84,1,-74,1,-60,1,-45,1,-27,1,-7,1,11,1,30,1,48,1,63,1,76,1,85,2,182,1,90,1,84,1,74,1,60,1,45,1,27,1,7,1,-11,1,-30,1,-48,1,-63,1,-76]],[[386,1,36,1,18,1,-2,1,-21,1,-39,1,-56,1,-69,1,-81,1,-88,2,-184,1,-87,1,-79,1,-68,1,-52,1,-36,1,-18,1,2,1,21,1,39,1,56,1,69,1,81,1,88,2,184,1,87,1,79,1,68,1,52]],[[0,1,-80,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,2,160,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,1,-80]],[[386,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8]],[[-213,1,-76,1,-63,1,-48,1,-30,1,-11,1,7,1,27,1,45,1,60,1,74,1,84,1,90,2,182,1,85,1,76,1,63,1,48,1,30,1,11,1,-7,1,-27,1,-45,1,-60,1,-74,1,-84,1,-90,2,-182,1,-85]],[[386,1,-52,1,-68,1,-79,1,-87,2,-184,1,-88,1,-81,1,-69,1,-56,1,-39,1,-21,1,-2,1,18,1,36,1,52,1,68,1,79,1,87,2,184,1,88,1,81,1,69,1,56,1,39,1,21,1,2,1,-18,1,-36]],[[-386,1,-36,1,-18,1,2,1,21,1,39,1,56,1,69,1,81,1,88,2,184,1,87,1,79,1,68,1,52,1,36,1,18,1,-2,1,-21,1,-39,1,-56,1,-69,1,-81,1,-88,2,-184,1,-87,1,-79,1,-68,1,-52]],[[213,1,-85,2,-182,1,-90,1,-84,1,-74,1,-60,1,-45,1,-27,1,-7,1,11,1,30,1,48,1,63,1,76,1,85,2,182,1,90,1,84,1,74,1,60,1,45,1,27,1,7,1,-11,1,-30,1,-48,1,-63,1,-76]],[[-386,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8]],[[0,1,-80,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,2,160,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,1,-80]],[[-386,1,52,1,68,1,79,1,87,2,184,1,88,1,81,1,69,1,56,1,39,1,21,1,2,1,-18,1,-36,1,-52,1,-68,1,-79,1,-87,2,-184,1,-88,1,-81,1,-69,1,-56,1,-39,1,-21,1,-2,1,18,1,36]],[[-213,1,-76,1,-63,1,-48,1,-30,1,-11,1,7,1,27,1,45,1,60,1,74,1,84,1,90,2,182,1,85,1,76,1,63,1,48,1,30,1,11,1,-7,1,-27,1,-45,1,-60,1,-74,1,-84,1,-90,2,-182,1,-85]],[[-213,1,85,2,182,1,90,1,84,1,74,1,60,1,45,1,27,1,7,1,-11,1,-30,1,-48,1,-63,1,-76,1,-85,2,-182,1,-90,1,-84,1,-74,1,-60,1,-45,1,-27,1,-7,1,11,1,30,1,48,1,63,1,76]],[[-386,1,-36,1,-18,1,2,1,21,1,39,1,56,1,69,1,81,1,88,2,184,1,87,1,79,1,68,1,52,1,36,1,18,1,-2,1,-21,1,-39,1,-56,1,-69,1,-81,1,-88,2,-184,1,-87,1,-79,1,-68,1,-52]],[[0,1,80,1,77,1,70,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,2,-160,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,1,80]],[[-386,1,8,1,25,1,40,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,8,1,-8,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-8]],[[85,1,78,1,72,1,61,1,48,1,33,1,17,1,-1,1,-18,1,-34,1,-49,1,-62,1,-72,1,-78,2,-165,1,-78,1,-72,1,-61,1,-48,1,-33,1,-17,1,1,1,18,1,34,1,49,1,62,1,72,1,78,2,165]],[[-386,1,26,1,41,1,56,1,67,1,76,3,245,1,75,1,67,1,55,1,41,1,25,1,8,1,-10,1,-26,1,-41,1,-56,1,-67,1,-76,3,-245,1,-75,1,-67,1,-55,1,-41,1,-25,1,-8,1,10]],[[163,1,72,1,60,1,48,1,33,1,17,1,-1,1,-18,1,-34,1,-49,1,-62,1,-71,1,-79,2,-164,1,-78,1,-72,1,-60,1,-48,1,-33,1,-17,1,1,1,18,1,34,1,49,1,62,1,71,1,79,2,164,1,78]],[[-359,1,42,1,55,1,68,1,75,3,244,1,75,1,66,1,55,1,41,1,25,1,8,1,-10,1,-26,1,-42,1,-55,1,-68,1,-75,3,-244,1,-75,1,-66,1,-55,1,-41,1,-25,1,-8,1,10,1,26]],[[227,1,60,1,48,1,33,1,16,1,0,1,-16,1,-33,1,-48,1,-60,1,-70,1,-77,2,-160,1,-77,1,-70,1,-60,1,-48,1,-33,1,-16,1,0,1,16,1,33,1,48,1,60,1,70,1,77,2,160,1,77,1,70]],[[-313,1,54,1,66,1,74,3,238,1,74,1,66,1,54,1,40,1,25,1,9,1,-9,1,-25,1,-40,1,-54,1,-66,1,-74,3,-238,1,-74,1,-66,1,-54,1,-40,1,-25,1,-9,1,9,1,25,1,40]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]}]},"success":{"seconds":0.25,"steps":8,"nodes":[{"shown":[[0,-1,1]],"rule":"nonzero","geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,0,81,169,[[1,2,2,4,15,2,2]]]},{"shown":1,"pen":["round","miter",4],"geometry":[0.037,[[-386,1,-13,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[773,1,25,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]},{"shown":[[0,-5,1]],"glyph":"m15 0c4.69 0 8.36 1.34 11.02 4.02 2.65 2.69 3.98 6.39 3.98 11.12 0 4.71-1.33 8.41-3.98 11.09-2.66 2.68-6.33 4.02-11.02 4.02-4.68 0-8.34-1.34-11.01-4.02-2.66-2.68-3.99-6.38-3.99-11.09 0-4.73 1.33-8.43 3.99-11.12 2.67-2.68 6.33-4.02 11.01-4.02zm0 5.45c-2.29 0-4.07.85-5.33 2.54-1.27 1.69-1.9 4.07-1.9 7.15 0 3.06.63 5.43 1.9 7.13 1.26 1.69 3.04 2.53 5.33 2.53 2.3 0 4.09-.84 5.35-2.53 1.26-1.7 1.9-4.07 1.9-7.13 0-3.08-.64-5.46-1.9-7.15-1.26-1.69-3.05-2.54-5.35-2.54z","rule":"nonzero","position":[0,35.93,32.71],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l12.48 0c3.71 0 6.56.82 8.55 2.47 1.98 1.65 2.97 3.99 2.97 7.04 0 3.06-.99 5.42-2.97 7.06-1.99 1.65-4.84 2.47-8.55 2.47l-4.96 0 0 10.12-7.52 0zm7.52 5.45l0 8.14 4.16 0c1.46 0 2.58-.35 3.38-1.06.79-.71 1.19-1.72 1.19-3.02 0-1.3-.4-2.3-1.19-3.01-.8-.7-1.92-1.05-3.38-1.05z","rule":"nonzero","position":[0,71.62,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l20.29 0 0 5.68-12.77 0 0 5.43 12.01 0 0 5.69-12.01 0 0 6.68 13.2 0 0 5.68-20.72 0z","rule":"nonzero","position":[0,100.93,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l8.4 0 10.6 20 0-20 7.13 0 0 29.16-8.4 0-10.6-20 0 20-7.13 0z","rule":"nonzero","position":[0,128.26,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,0,81,169,[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-1,1,-3,-1]],"effect":"fade","content":[{"shown":[[0,-1,1,-3,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[[0,-1,1,-3,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1]}],"mask":[],"amount":[0.0059,[[159,1,0,1,-33,1,-56]]]},{"shown":[[1,-1,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1]}]},"failure":{"seconds":0.25,"steps":8,"nodes":[{"shown":[[0,-1,1]],"rule":"nonzero","geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,7,148]],[[76,1,0,7,-37]],[[152,1,0,7,-120]],[[1,2,2,4,15,2,2]]]},{"shown":[[0,-1,1]],"pen":["round","miter",4],"geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,7,148]],[[76,1,0,7,-37]],[[152,1,0,7,-120]],169],"amount":[0,1.4]},{"shown":[[0,-5,1]],"glyph":"m7.52 18.13l0 11.03-7.52 0 0-29.16 11.48 0c3.84 0 6.66.64 8.45 1.93 1.79 1.29 2.69 3.33 2.69 6.12 0 1.92-.47 3.51-1.4 4.74-.93 1.24-2.33 2.15-4.21 2.74 1.03.23 1.95.76 2.77 1.59.81.83 1.63 2.08 2.47 3.76l4.08 8.28-8.01 0-3.55-7.25c-.72-1.45-1.45-2.45-2.18-2.98-.74-.54-1.72-.8-2.94-.8zm3.16-5.2c1.58 0 2.71-.29 3.39-.88.69-.59 1.03-1.55 1.03-2.89 0-1.33-.34-2.28-1.03-2.85-.68-.57-1.81-.86-3.39-.86l-3.16 0 0 7.48z","rule":"nonzero","position":[0,28.18,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l20.29 0 0 5.68-12.77 0 0 5.43 12.01 0 0 5.69-12.01 0 0 6.68 13.2 0 0 5.68-20.72 0z","rule":"nonzero","position":[0,58.98,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l26.88 0 0 5.68-9.67 0 0 23.48-7.52 0 0-23.48-9.69 0z","rule":"nonzero","position":[0,82.83,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m7.52 18.13l0 11.03-7.52 0 0-29.16 11.48 0c3.84 0 6.66.64 8.45 1.93 1.79 1.29 2.69 3.33 2.69 6.12 0 1.92-.47 3.51-1.4 4.74-.93 1.24-2.33 2.15-4.21 2.74 1.03.23 1.95.76 2.77 1.59.81.83 1.63 2.08 2.47 3.76l4.08 8.28-8.01 0-3.55-7.25c-.72-1.45-1.45-2.45-2.18-2.98-.74-.54-1.72-.8-2.94-.8zm3.16-5.2c1.58 0 2.71-.29 3.39-.88.69-.59 1.03-1.55 1.03-2.89 0-1.33-.34-2.28-1.03-2.85-.68-.57-1.81-.86-3.39-.86l-3.16 0 0 7.48zm13.87-12.93l8.22 0 6.64 10.39 6.64-10.39 8.25 0-11.12 16.88 0 12.28-7.52 0 0-12.28z","rule":"nonzero","position":[0,113.59,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[1,-1,-1]],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0,14.3,0,14.3,7.898,7.898,14.3,0,14.3,-7.898,14.3,-14.3,7.898,-14.3,0,-14.3,-7.898,-7.898,-14.3,0,-14.3,3.142,-14.3,6.046,-13.287,8.406,-11.57],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,1.4]}]},"failing":{"seconds":0.25,"steps":8,"nodes":[{"shown":[[0,-1,1]],"rule":"nonzero","geometry":[0.037,[[-399,1,0,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[798,1,0,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,7,148]],[[76,1,0,7,-37]],[[152,1,0,7,-120]],[[1,2,2,4,15,2,2]]]},{"shown":1,"pen":["round","miter",4],"geometry":[0.037,[[-386,1,-13,1,-40,1,-66,2,-168,1,-67,1,-39,1,-13]],-386,[[773,1,25,1,80,1,132,2,336,1,133,1,80,1,25]],773,[[386,1,0,1,-16,1,-44,2,-112,1,-44,1,-26,1,-9]]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[0,8,169]],[[81,8,-42]],[[169,8,-137]],169],"amount":[0,1.4]},{"shown":[0,-100,[1,-1,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[0,-1,[0,-1,1,-3,-1]],"effect":"fade","content":[{"shown":[0,-100,[0,-1,1,-3,-1]],"pen":["butt","miter",4],"geometry":[0,-12.9,-12.9,25.8,25.8,12.9],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,2,43]],[[76,1,0,2,-11]],[[152,1,0,2,-34]],169],"amount":[0,4]},{"shown":[0,-1,[0,-1,1,-3,-1],-99,0],"verbs":"MCCCC","pen":["butt","miter",4],"geometry":[0.037,0,-349,[7,1,7,24,193,75,193],-349,[15,1,15,12,191,7,286,5,349,75,349],[-348,3,-347,3,-340,3,-329,3,-313,3,-292,4,-257,4,-216,2,-193,75,-193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,75,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,14,108,11,193,50,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,50,193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,13,191,7,286,5,349,50,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,50,0],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,11,-193,25,-193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,5,-349,25,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,25,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,25,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,10,-185],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,3,-348,3,-343,3,-333,3,-319,3,-299,4,-267,4,-227,2,-204],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,4,-337],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,2,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,4,-22],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,2,43]],[[76,1,0,2,-11]],[[152,1,0,2,-34]],169],"amount":[0,4]},{"shown":[0,-1,[0,-1,1,-3,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[21,1,0,2,43]],[[76,1,0,2,-11]],[[152,1,0,2,-34]],169]}],"mask":[],"amount":[0.0059,[[159,1,0,1,-33,1,-56]]]},{"shown":[0,-1,[1,-1,-1],-99,0],"verbs":"MCCCC","pen":["butt","miter",4],"geometry":[0.037,0,-349,[7,1,7,24,193,75,193],-349,[15,1,15,12,191,7,286,5,349,75,349],[-348,3,-347,3,-340,3,-329,3,-313,3,-292,4,-257,4,-216,2,-193,75,-193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,75,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,76,349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,14,108,11,193,50,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,50,193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,5,0,13,191,7,286,5,349,50,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,50,0],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,11,-193,25,-193],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,51,349],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,5,-349,25,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,3,348,3,343,3,333,3,319,3,299,4,267,4,227,3,193,25,193],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,25,0],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,26,-349],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,14,-108,10,-185],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,3,-348,3,-343,3,-333,3,-319,3,-299,4,-267,4,-227,2,-204],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,5,0,13,-191,7,-286,4,-337],[22,1,22,5,128,3,187,3,239,2,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348,2,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,4,-22],[-348,1,-348,2,-343,2,-332,2,-316,2,-294,2,-269,3,-222,3,-168,3,-108,10,108,3,168,3,222,3,269,2,294,2,316,2,332,2,343,2,348,2,348,2,343,2,332,2,316,2,294,2,269,3,222,3,168,3,108,10,-108,3,-168,3,-222,3,-269,2,-294,2,-316,2,-332,2,-343,2,-348]],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0,0,0.4784,1,1],"amount":[0,4]},{"shown":[[0,-5,1]],"glyph":"m7.52 18.13l0 11.03-7.52 0 0-29.16 11.48 0c3.84 0 6.66.64 8.45 1.93 1.79 1.29 2.69 3.33 2.69 6.12 0 1.92-.47 3.51-1.4 4.74-.93 1.24-2.33 2.15-4.21 2.74 1.03.23 1.95.76 2.77 1.59.81.83 1.63 2.08 2.47 3.76l4.08 8.28-8.01 0-3.55-7.25c-.72-1.45-1.45-2.45-2.18-2.98-.74-.54-1.72-.8-2.94-.8zm3.16-5.2c1.58 0 2.71-.29 3.39-.88.69-.59 1.03-1.55 1.03-2.89 0-1.33-.34-2.28-1.03-2.85-.68-.57-1.81-.86-3.39-.86l-3.16 0 0 7.48z","rule":"nonzero","position":[0,28.18,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l20.29 0 0 5.68-12.77 0 0 5.43 12.01 0 0 5.69-12.01 0 0 6.68 13.2 0 0 5.68-20.72 0z","rule":"nonzero","position":[0,58.98,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m0 0l26.88 0 0 5.68-9.67 0 0 23.48-7.52 0 0-23.48-9.69 0z","rule":"nonzero","position":[0,82.83,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[0,-5,1]],"glyph":"m7.52 18.13l0 11.03-7.52 0 0-29.16 11.48 0c3.84 0 6.66.64 8.45 1.93 1.79 1.29 2.69 3.33 2.69 6.12 0 1.92-.47 3.51-1.4 4.74-.93 1.24-2.33 2.15-4.21 2.74 1.03.23 1.95.76 2.77 1.59.81.83 1.63 2.08 2.47 3.76l4.08 8.28-8.01 0-3.55-7.25c-.72-1.45-1.45-2.45-2.18-2.98-.74-.54-1.72-.8-2.94-.8zm3.16-5.2c1.58 0 2.71-.29 3.39-.88.69-.59 1.03-1.55 1.03-2.89 0-1.33-.34-2.28-1.03-2.85-.68-.57-1.81-.86-3.39-.86l-3.16 0 0 7.48zm13.87-12.93l8.22 0 6.64 10.39 6.64-10.39 8.25 0-11.12 16.88 0 12.28-7.52 0 0-12.28z","rule":"nonzero","position":[0,113.59,33.24],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[106,5,0,3,63]],[[55,5,0,3,-16]],[[83,5,0,3,-51]],[[70,5,0,1,56,1,33,1,10]]]},{"shown":[[1,-4,-1],-1,[1,-1,-1]],"rule":"nonzero","geometry":[0,-4.5,-4.5,9,9,1.5],"position":[0,96,48],"rotation":[0,0],"skew":[0,0],"scale":[0,3.2,3.2],"colors":[0.0059,[[0,3,64],-1,0],[[81,3,-16],-1,81],[[169,3,-51],-1,169],[[169,1,-10,1,-33,1,-56],-1,169]]}]}}});
