/* <sheen-spinner>, made with sheen */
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
})({"name":"sheen-spinner","width":96,"height":96,"pictures":[],"states":{"progress":{"seconds":1.28,"steps":48,"nodes":[{"shown":1,"rule":"nonzero","geometry":[0.03,[[-50,4,-31,1,-5,39,36]],[[-350,4,-31,1,-5,39,36]],[[100,4,61,1,12,38,-73]],[[100,4,61,1,12,38,-73]],[[50,4,31,1,5,39,-36]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[31,4,115,1,23,38,-138]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[161,6,1,4,-30,1,-6,37,35]],[[-263,6,1,4,-31,1,-6,37,36]],[[102,2,-2,4,0,4,61,1,12,37,-71]],[[102,2,-2,4,0,4,61,1,12,37,-71]],[[51,6,-1,4,31,1,5,37,-35]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[35,1,-4,5,0,4,115,1,23,37,-134]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[243,8,7,4,0,4,-31,1,-5,31,29]],[[-57,8,7,4,0,4,-31,1,-5,31,29]],[[114,7,-14,5,0,4,61,1,12,31,-59]],[[114,7,-14,5,0,4,61,1,12,31,-59]],[[57,8,-7,4,0,4,31,1,5,31,-29]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[57,7,-26,5,0,4,115,1,23,31,-112]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[150,14,12,4,0,4,-30,1,-6,25,24]],[[150,14,12,4,0,4,-30,1,-6,25,24]],[[125,13,-25,5,0,4,61,1,12,25,-48]],[[125,13,-25,5,0,4,61,1,12,25,-48]],[[63,14,-13,4,0,4,31,1,5,25,-23]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[78,13,-47,5,0,4,115,1,23,25,-91]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-68,20,18,4,0,4,-31,1,-5,19,18]],[[232,20,18,4,0,4,-31,1,-5,19,18]],[[137,19,-37,5,0,4,61,1,12,19,-36]],[[137,19,-37,5,0,4,61,1,12,19,-36]],[[68,20,-18,4,0,4,31,1,5,19,-18]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[100,19,-69,5,0,4,115,1,23,19,-69]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-286,26,24,4,0,4,-31,1,-6,13,13]],[[138,26,24,4,0,4,-30,1,-6,13,12]],[[148,25,-48,5,0,4,61,1,12,13,-25]],[[148,25,-48,5,0,4,61,1,12,13,-25]],[[74,26,-24,4,0,4,31,1,5,13,-12]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[122,25,-91,5,0,4,115,1,23,13,-47]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-380,32,30,4,0,4,-31,1,-5,7,6]],[[-80,32,30,4,0,4,-31,1,-5,7,6]],[[160,31,-60,5,0,4,61,1,12,7,-13]],[[160,31,-60,5,0,4,61,1,12,7,-13]],[[80,32,-30,4,0,4,31,1,5,7,-6]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[143,31,-112,5,0,4,115,1,23,7,-26]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-298,38,36,4,0,4,-31,1,-6,1,1]],[[-298,38,36,4,0,4,-31,1,-6,1,1]],[[171,37,-71,5,0,4,61,1,12,1,-2]],[[171,37,-71,5,0,4,61,1,12,1,-2]],[[86,38,-36,4,0,4,31,1,5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[165,37,-134,5,0,4,115,1,23,1,-4]]]}]},"loop":{"seconds":1.28,"steps":38,"nodes":[{"shown":1,"rule":"nonzero","geometry":[0.03,[[-50,3,-29,1,-7,31,36]],[[-350,3,-29,1,-7,31,36]],[[100,3,58,1,15,30,-73]],[[100,3,58,1,15,30,-73]],[[50,3,29,1,7,31,-36]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[31,3,109,1,29,30,-138]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[161,4,1,1,-2,3,-29,1,-5,29,35]],[[-263,4,1,1,-3,3,-28,1,-5,29,35]],[[102,1,-2,3,0,1,5,3,58,1,9,29,-70]],[[102,1,-2,3,0,1,5,3,58,1,9,29,-70]],[[51,4,-1,1,2,3,29,1,5,29,-35]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[35,-1,-4,3,0,1,9,3,109,1,18,29,-132]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[243,6,7,3,0,1,-5,3,-29,1,-2,24,29]],[[-57,6,7,3,0,1,-5,3,-29,1,-2,24,29]],[[114,6,-14,3,0,1,10,3,58,1,4,24,-58]],[[114,6,-14,3,0,1,10,3,58,1,4,24,-58]],[[57,6,-7,3,0,1,5,3,29,1,2,24,-29]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[57,5,-23,1,-3,3,0,1,18,3,110,1,7,24,-109]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[150,11,12,3,0,1,-7,3,-29,20,24]],[[150,11,12,3,0,1,-7,3,-29,20,24]],[[125,10,-24,4,-1,1,14,3,58,12,-27,8,-20]],[[125,10,-24,4,-1,1,14,3,58,12,-27,8,-20]],[[63,11,-13,3,0,1,7,3,29,20,-23]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[78,10,-45,1,-2,3,0,1,27,3,110,1,-3,19,-87]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-68,16,18,3,0,3,-29,1,-7,15,18]],[[232,16,18,3,0,3,-29,1,-7,15,18]],[[137,15,-37,4,0,3,58,1,15,15,-36]],[[137,15,-37,4,0,3,58,1,15,15,-36]],[[68,16,-18,3,0,3,29,1,7,15,-18]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[100,15,-69,4,0,3,109,1,29,15,-69]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-286,20,24,3,0,1,-3,3,-28,1,-5,10,12]],[[138,20,24,3,0,1,-2,3,-29,1,-5,10,12]],[[148,20,-48,3,0,1,5,3,58,1,9,10,-24]],[[148,20,-48,3,0,1,5,3,58,1,9,10,-24]],[[74,20,-24,3,0,1,2,3,29,1,5,10,-12]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[122,20,-91,3,0,1,9,3,109,1,18,10,-45]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-380,25,30,3,0,1,-5,3,-29,1,-2,5,6]],[[-80,25,30,3,0,1,-5,3,-29,1,-2,5,6]],[[160,25,-60,3,0,1,10,3,58,1,4,5,-12]],[[160,25,-60,3,0,1,10,3,58,1,4,5,-12]],[[80,25,-30,3,0,1,5,3,29,1,2,5,-6]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[143,24,-109,1,-3,3,0,1,18,3,110,1,7,5,-23]]]},{"shown":1,"rule":"nonzero","geometry":[0.03,[[-298,30,36,3,0,1,-7,3,-29]],[[-298,30,36,3,0,1,-7,3,-29]],[[171,29,-70,4,-1,1,14,3,58,1,-1]],[[171,29,-70,4,-1,1,14,3,58,1,-1]],[[86,30,-36,3,0,1,7,3,29]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[165,29,-132,1,-2,3,0,1,27,3,110,1,-3]]]}]},"success":{"seconds":0.5,"steps":15,"nodes":[{"shown":[[0,-11,1]],"pen":["round","miter",4],"geometry":[0,-10,-10,20,20,10],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0.2039,0.7804,0.349,1],"amount":[0,2]},{"shown":[[0,-1,1,-5,-1]],"effect":"fade","content":[{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-60,1,0,2,-19,1,-7,6,1]],[[-360,1,0,2,-19,1,-7,6,1]],[[119,1,0,2,38,1,16,1,-2]],[[119,1,0,2,38,1,16,1,-2]],[[60,1,0,2,19,1,7,6,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[67,1,0,2,72,1,30,1,-5]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[162,4,0,2,-2]],[[-262,4,0,2,-2]],[[100,4,0,1,4]],[[100,4,0,1,4]],[[50,4,0,2,2]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[31,-5,7]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[244,6,5]],[[-56,6,5]],[[111,1,0,4,-9]],[[111,1,0,4,-9]],[[56,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[52,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[151,6,4]],[[151,6,4]],[[123,1,0,4,-10]],[[123,1,0,4,-10]],[[61,6,-4]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[74,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-67,6,5]],[[233,6,5]],[[134,1,0,4,-9]],[[134,1,0,4,-9]],[[67,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[95,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-285,6,5]],[[139,6,5]],[[146,1,0,4,-10]],[[146,1,0,4,-10]],[[73,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[117,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-379,6,5]],[[-79,6,5]],[[157,1,0,4,-9]],[[157,1,0,4,-9]],[[79,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[139,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-296,6,4]],[[-296,6,4]],[[169,1,0,4,-10]],[[169,1,0,4,-10]],[[84,6,-4]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[161,1,0,4,-18]]]}],"mask":[],"amount":[0.0059,[[125,1,0,1,-38,1,-34,1,-27,1,-18]]]},{"shown":[[0,-1,1,-10,-1]],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.03,0,-333,[[113,-2,71]],-333,[[213,-2,120]],[[-277,-2,93]],[[274,-2,59]],[[-190,-2,190]],[[274,-2,59]],[[-190,1,0,1,222,1,99,1,53]],[[274,1,0,1,55,1,-71,1,-74]],[[-190,1,0,1,253,1,181,1,89]],[[274,1,0,1,46,1,-171,1,-149]],[[-190,1,0,1,283,1,205,1,35]],[[274,1,0,1,46,1,-171,1,-183,1,-83,1,-67]],[[-190,1,0,1,283,1,205,1,35]],[[274,1,0,1,46,1,-171,1,-217,1,-153,1,-112]],[[-190,1,0,1,283,1,205,1,30,1,-55,1,-89]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-181]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-187,1,-63,1,-53,1,-38,1,-21]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53,1,20,1,45,1,48,1,31]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-192,1,-121,1,-96,1,-66,1,-35]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53,1,56,1,106,1,102,1,60]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-198,1,-168,1,-101,1,-40,1,-7]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[5,1,0,6,27,1,3]],[[88,1,0,6,41,1,3]],[[155,1,0,6,-88,1,-8]],169],"amount":[0,2]},{"shown":[[0,-5,1]],"verbs":"MLL","pen":["round","round",4],"geometry":[0.03,-147,11,[[-123,5,0,1,46,1,35]],[[34,5,0,1,44,1,34]],[[-123,5,0,1,46,1,42,1,37,1,33,1,31,1,27,1,23,1,18,1,12,1,5]],[[34,5,0,1,44,1,27,1,-40,1,-37,1,-34,1,-29,1,-25,1,-20,1,-13,1,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[23,5,0,2,9,1,3]],[[115,5,0,2,14,1,3]],[[96,5,0,2,-29,1,-8]],169],"amount":[0,2.2]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-1.5,-10.5,3,3,1.5],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.18]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,4.83,-7.898,3.069,3.069,1.534],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.2056]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,7.294,-1.706,3.413,3.413,1.706],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.3338]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,4.486,4.486,3.756,3.756,1.878],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.4619]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-2.05,6.95,4.1,4.1,2.05],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.59]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-8.586,4.142,4.444,4.444,2.222],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.7181]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-11.394,-2.394,4.788,4.788,2.394],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.8463]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-8.93,-8.93,5.131,5.131,2.566],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.9744]}]},"failure":{"seconds":0.5,"steps":15,"nodes":[{"shown":[[0,-11,1]],"pen":["round","miter",4],"geometry":[0,-10,-10,20,20,10],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":[[0,-1,1,-5,-1]],"effect":"fade","content":[{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-60,1,0,2,-19,1,-7,6,1]],[[-360,1,0,2,-19,1,-7,6,1]],[[119,1,0,2,38,1,16,1,-2]],[[119,1,0,2,38,1,16,1,-2]],[[60,1,0,2,19,1,7,6,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[67,1,0,2,72,1,30,1,-5]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[162,4,0,2,-2]],[[-262,4,0,2,-2]],[[100,4,0,1,4]],[[100,4,0,1,4]],[[50,4,0,2,2]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[31,-5,7]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[244,6,5]],[[-56,6,5]],[[111,1,0,4,-9]],[[111,1,0,4,-9]],[[56,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[52,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[151,6,4]],[[151,6,4]],[[123,1,0,4,-10]],[[123,1,0,4,-10]],[[61,6,-4]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[74,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-67,6,5]],[[233,6,5]],[[134,1,0,4,-9]],[[134,1,0,4,-9]],[[67,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[95,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-285,6,5]],[[139,6,5]],[[146,1,0,4,-10]],[[146,1,0,4,-10]],[[73,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[117,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-379,6,5]],[[-79,6,5]],[[157,1,0,4,-9]],[[157,1,0,4,-9]],[[79,6,-5]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[139,1,0,4,-18]]]},{"shown":[[0,-1,1,-5,-1]],"rule":"nonzero","geometry":[0.03,[[-296,6,4]],[[-296,6,4]],[[169,1,0,4,-10]],[[169,1,0,4,-10]],[[84,6,-4]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[161,1,0,4,-18]]]}],"mask":[],"amount":[0.0059,[[125,1,0,1,-38,1,-34,1,-27,1,-18]]]},{"shown":[[0,-1,1,-10,-1]],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.03,0,-333,[[113,-2,71]],-333,[[213,-2,120]],[[-277,-2,93]],[[274,-2,59]],[[-190,-2,190]],[[274,-2,59]],[[-190,1,0,1,222,1,99,1,53]],[[274,1,0,1,55,1,-71,1,-74]],[[-190,1,0,1,253,1,181,1,89]],[[274,1,0,1,46,1,-171,1,-149]],[[-190,1,0,1,283,1,205,1,35]],[[274,1,0,1,46,1,-171,1,-183,1,-83,1,-67]],[[-190,1,0,1,283,1,205,1,35]],[[274,1,0,1,46,1,-171,1,-217,1,-153,1,-112]],[[-190,1,0,1,283,1,205,1,30,1,-55,1,-89]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-181]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-187,1,-63,1,-53,1,-38,1,-21]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53,1,20,1,45,1,48,1,31]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-192,1,-121,1,-96,1,-66,1,-35]],[[274,1,0,1,46,1,-171,1,-248,1,-181,1,-53,1,56,1,106,1,102,1,60]],[[-190,1,0,1,283,1,205,1,20,1,-137,1,-198,1,-168,1,-101,1,-40,1,-7]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[23,1,0,6,135,1,11]],[[76,1,0,6,-34,1,-3]],[[151,1,0,6,-110,1,-9]],169],"amount":[0,2]},{"shown":[[0,-9,1]],"verbs":"MLML","pen":["round","round",4],"geometry":[0.03,-112,-112,112,112,112,-112,[[65,9,0,1,-47,1,-42,1,-35,1,-27,1,-19,1,-7]],[[-65,9,0,1,47,1,42,1,35,1,27,1,19,1,7]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2.2]},{"shown":[[0,-5,1,-4,-1]],"verbs":"ML","pen":["round","round",4],"geometry":[0.03,-112,-112,[[-77,5,0,1,66,1,61,1,57]],[[-77,5,0,1,66,1,61,1,57]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[113,5,0,2,45,1,11]],[[53,5,0,2,-11,1,-3]],[[78,5,0,2,-37,1,-9]],169],"amount":[0,2.2]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-1.5,-10.5,3,3,1.5],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.18]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,4.83,-7.898,3.069,3.069,1.534],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.2056]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,7.294,-1.706,3.413,3.413,1.706],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.3338]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,4.486,4.486,3.756,3.756,1.878],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.4619]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-2.05,6.95,4.1,4.1,2.05],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.59]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-8.586,4.142,4.444,4.444,2.222],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.7181]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-11.394,-2.394,4.788,4.788,2.394],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.8463]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-8.93,-8.93,5.131,5.131,2.566],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.9744]}]},"failing":{"seconds":0.5,"steps":12,"nodes":[{"shown":[[0,-9,1]],"pen":["round","miter",4],"geometry":[0,-10,-10,20,20,10],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2]},{"shown":[[0,-1,1,-4,-1]],"effect":"fade","content":[{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[-62,1,0,2,-24,9,1]],[[-362,1,0,2,-24,9,1]],[[124,1,0,2,48,9,-1]],[[124,1,0,2,48,9,-1]],[[62,1,0,2,24,9,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[76,1,0,2,90,2,-2]]]},{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[162,3,0,2,-2]],[[-262,3,0,2,-2]],[[100,3,0,1,4]],[[100,3,0,1,4]],[[50,3,0,2,2]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[31,-4,7]]]},{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[245,3,3,3,1]],[[-55,3,3,3,1]],[[111,1,0,3,-9]],[[111,1,0,3,-9]],[[55,3,-3,3,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[51,1,0,3,-17]]]},{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[151,3,3,3,1]],[[151,3,3,3,1]],[[122,1,0,3,-9]],[[122,1,0,3,-9]],[[61,3,-3,3,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[73,1,0,3,-17]]]},{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[-67,3,3,3,2]],[[233,3,3,3,2]],[[134,1,0,3,-9]],[[134,1,0,3,-9]],[[67,3,-3,3,-2]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[94,1,0,3,-17]]]},{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[-285,3,3,3,2]],[[140,3,3,3,1]],[[145,1,0,3,-9]],[[145,1,0,3,-9]],[[73,3,-3,3,-2]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[116,1,0,3,-17]]]},{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[-378,3,3,3,1]],[[-78,3,3,3,1]],[[157,1,0,3,-9]],[[157,1,0,3,-9]],[[78,3,-3,3,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[138,1,0,3,-17]]]},{"shown":[[0,-1,1,-4,-1]],"rule":"nonzero","geometry":[0.03,[[-296,3,3,3,1]],[[-296,3,3,3,1]],[[168,1,0,3,-9]],[[168,1,0,3,-9]],[[84,3,-3,3,-1]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[159,1,0,3,-16]]]}],"mask":[],"amount":[0.0059,[[115,1,0,1,-46,1,-36,1,-25]]]},{"shown":[[0,-1,1,-8,-1]],"verbs":"MCCCC","pen":["round","miter",4],"geometry":[0.03,0,-333,[[140,-2,44]],-333,[[261,-2,72]],[[-246,-2,62]],[[310,-2,23]],[[-124,-2,124]],[[310,-2,23]],[[-124,1,0,1,206,1,102]],[[310,1,0,1,-6,-1,-120]],[[-124,1,0,1,281,1,176]],[[310,1,0,1,-56,-1,-254]],[[-124,1,0,1,339,1,118]],[[310,1,0,1,-56,1,-267,1,-104,1,-67]],[[-124,1,0,1,339,1,118]],[[310,1,0,1,-56,1,-280,1,-195,1,-112]],[[-124,1,0,1,339,1,118,1,-60,1,-89]],[[310,1,0,1,-56,1,-293,1,-241,1,-53]],[[-124,1,0,1,339,1,116,1,-150,1,-181]],[[310,1,0,1,-56,1,-293,1,-241,1,-53]],[[-124,1,0,1,339,1,116,1,-150,1,-203,1,-75,1,-55,1,-29]],[[310,1,0,1,-56,1,-293,1,-241,1,-51,1,39,1,61,1,42]],[[-124,1,0,1,339,1,116,1,-150,1,-224,1,-141,1,-97,1,-48]],[[310,1,0,1,-56,1,-293,1,-241,1,-47,1,101,1,134,1,83]],[[-124,1,0,1,339,1,116,1,-150,1,-245,1,-181,1,-75,1,-13]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[28,1,0,5,141]],[[74,1,0,5,-35]],[[147,1,0,5,-115]],169],"amount":[0,2]},{"shown":[[0,-7,1]],"verbs":"MLML","pen":["round","round",4],"geometry":[0.03,-112,-112,112,112,112,-112,[[78,7,0,1,-60,1,-51,1,-41,1,-27,1,-11]],[[-78,7,0,1,60,1,51,1,41,1,27,1,11]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,1,0.2314,0.1882,1],"amount":[0,2.2]},{"shown":[[0,-4,1,-3,-1]],"verbs":"ML","pen":["round","round",4],"geometry":[0.03,-112,-112,[[-77,4,0,1,82,1,74]],[[-77,4,0,1,82,1,74]]],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[113,4,0,2,56]],[[53,4,0,2,-14]],[[78,4,0,2,-46]],169],"amount":[0,2.2]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-1.5,-10.5,3,3,1.5],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.18]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,4.83,-7.898,3.069,3.069,1.534],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.2056]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,7.294,-1.706,3.413,3.413,1.706],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.3338]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,4.486,4.486,3.756,3.756,1.878],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.4619]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-2.05,6.95,4.1,4.1,2.05],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.59]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-8.586,4.142,4.444,4.444,2.222],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.7181]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-11.394,-2.394,4.788,4.788,2.394],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.8463]},{"shown":[[1,-1,-1]],"rule":"nonzero","geometry":[0,-8.93,-8.93,5.131,5.131,2.566],"position":[0,48,48],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,0.9744]}]}}});
