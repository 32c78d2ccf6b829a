/* <sheen-ring>, made with sheen */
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
})({"name":"sheen-ring","width":96,"height":96,"pictures":[],"states":{"progress":{"seconds":1.5,"steps":48,"nodes":[{"shown":1,"pen":["round","round",4],"geometry":[0,1.5,1.5,21,21,10.5],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[94,-100,0],[94,-100,81],[98,-100,169],[51,-100,169]],"amount":[0,3]},{"shown":[0,-1,1,-99,0],"verbs":"MCCCC","pen":["round","round",4],"geometry":[0.03,400,50,[407,1,407,24,593],50,[415,1,415,12,591,6,674,5,738,1,750],[50,3,52,3,59,3,70,3,86,3,107,4,142,4,184,2,207,75,207],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,76,750],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,5,400],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,76,750],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,5,400,14,509,11,593,50,593],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,3,749,3,744,3,734,3,720,3,701,4,668,4,628,3,593,50,593],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,5,400,13,591,6,674,5,738,1,750],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,50,400],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,51,750],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,15,298,13,209,1,207],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,51,750],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,15,205,7,121,6,54,1,50],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,4,748,4,741,4,727,4,706,4,679,4,646,5,597,1,593],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,3,50],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,5,407,1,400],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,3,50],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,5,407,1,396,20,258],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,2,50,4,52,4,61,4,76,4,98,4,126,1,134],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,5,407,1,392,14,210,6,136],[422,1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,2,50,2,51,2,57,2,67,3,89,3,120,3,159,3,204,3,255],[51,1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,11,292,4,222,3,174,3,133,3,99,2,81]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,1],"amount":[0,3]}]},"loop":{"seconds":1.5,"steps":45,"nodes":[{"shown":1,"pen":["round","round",4],"geometry":[0,1.5,1.5,21,21,10.5],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,3]},{"shown":[[1,-45,-1]],"verbs":"MCCC","pen":["round","round",4],"geometry":[0.03,[[400,2,97,1,45,1,43,1,40,1,35,1,30,1,25,1,18,1,12,1,5,1,-2,1,-8,1,-15,1,-22,1,-27,1,-33,1,-37,1,-42,1,-44,2,-96,2,-97,1,-47,1,-44,1,-42,1,-37,1,-33,1,-27,1,-22,1,-15,1,-8,1,-2,1,5,1,12,1,18,1,25,1,30,1,35,1,40,1,43,2,93]],[[50,1,3,1,10,1,17,1,23,1,29,1,34,1,38,1,43,1,45,4,193,1,46,1,44,1,40,1,37,1,31,1,26,1,20,1,13,1,7,1,0,1,-7,1,-13,1,-20,1,-26,1,-31,1,-37,1,-40,1,-44,2,-94,3,-145,1,-45,1,-43,1,-38,1,-34,1,-29,1,-23,1,-17,1,-10]],[[540,1,45,1,42,1,38,1,19,1,17,1,15,1,12,1,9,1,7,1,4,1,2,1,-20,2,-57,3,-93,5,-164,-1,-222,2,-48,1,-21,1,-18,1,-16,1,-13,1,-11,1,-8,1,-5,1,-3,1,6,2,56,3,91,5,163]],[[50,1,22,1,29,1,34,3,93,5,164,-1,221,2,46,1,21,1,17,1,16,1,12,1,10,1,8,1,4,1,3,1,-13,2,-57,3,-92,5,-163,-1,-225,2,-49,1,-21,1,-19,1,-16,1,-14,1,-12,1,-8,1,-6,1,-4]],[[661,1,35,1,31,1,23,-9,-169,10,-173,-1,-358,10,0,-1,161,10,172]],[[132,1,37,2,88,8,139,-1,354,-11,-165,10,-173,-1,-362]],[[717,1,18,1,11,1,4,-9,-350,-11,-350,-11,350]],[[251,1,47,2,102,-9,350,-11,-350,-11,-350]],[[717,1,18,1,11,1,4,-9,-368,4,-97,2,-46,1,-20,1,-12,-3,-157,-11,350]],[[251,1,47,2,104,2,42,3,70,3,73,-1,163,-11,-412,2,-32,3,-40,3,-33,2,-19,-1,-164]],[[717,1,18,1,11,1,4,1,-2,1,-6,1,-10,1,-16,1,-21,1,-26,1,-31,1,-35,-1,-238,2,-94,1,-46,1,-43,1,-40,1,-38,1,-35,1,-19,2,0,1,16,2,21,4,52,4,57,-1,204]],[[251,1,47,1,52,1,54,2,81,4,174,2,81,1,9,1,-6,1,-12,1,-16,1,-21,1,-24,1,-28,1,-30,1,-19,-3,-313,1,-31,1,-28,1,-26,2,-46,2,-39,3,-49,1,-11]],[[717,1,18,1,11,1,4,1,-6,1,-17,1,-27,1,-40,1,-49,1,-59,1,-65,2,-140,1,-67,1,-63,1,-54,1,-44,1,-34,1,-22,1,-11,2,-2,1,0,1,44,1,25,2,57,4,119,3,84,1,21]],[[251,1,47,1,52,1,56,2,118,1,57,1,53,1,45,1,36,1,24,1,11,1,-4,1,-17,1,-30,1,-41,1,-50,1,-55,2,-118,1,-35,-3,-170,1,-39,1,-33,1,-27,1,-23,1,-17,1,-14,1,-11,1,-8,1,-5,1,-2,12,-1]],[[717,1,18,1,11,1,4,1,-6,1,-17,1,-27,1,-40,1,-49,1,-59,1,-65,2,-140,1,-67,1,-63,1,-54,1,-44,1,-34,1,-22,1,-11,2,-2,1,0,1,44,1,25,2,57,4,119,3,84,1,21]],[[251,1,47,1,52,1,56,2,118,1,57,1,53,1,45,1,36,1,24,1,11,1,-4,1,-17,1,-30,1,-41,1,-50,1,-55,2,-118,1,-43,2,-37,-1,-125,1,-39,1,-33,1,-27,1,-23,1,-17,1,-14,1,-11,1,-8,1,-5,1,-2,12,-1]],[[717,1,18,1,11,1,4,1,-6,1,-17,1,-27,1,-40,1,-49,1,-59,1,-65,2,-140,1,-67,1,-63,1,-54,1,-44,1,-34,1,-22,1,-11,1,-2,1,3,1,5,1,36,1,25,2,57,4,119,3,84,1,21]],[[251,1,47,1,52,1,56,2,118,1,57,1,53,1,45,1,36,1,24,1,11,1,-4,1,-17,1,-30,1,-41,1,-50,1,-55,2,-118,1,-50,2,-72,1,-83,1,-39,1,-33,1,-27,1,-23,1,-17,1,-14,1,-11,1,-8,1,-5,1,-2,12,-1]],[[717,1,18,1,11,1,4,1,-6,1,-17,1,-27,1,-40,1,-49,1,-59,1,-65,2,-140,1,-67,1,-63,1,-54,1,-44,1,-34,1,-22,1,-11,1,-1,1,7,1,15,1,21,1,25,2,57,4,119,3,84,1,21]],[[251,1,47,1,52,1,56,2,118,1,57,1,53,1,45,1,36,1,24,1,11,1,-4,1,-17,1,-30,1,-41,1,-50,1,-55,3,-175,1,-55,1,-49,1,-44,1,-39,1,-33,1,-27,1,-23,1,-17,1,-14,1,-11,1,-8,1,-5,1,-2,12,-1]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,1],"amount":[0,3]},{"shown":[[0,-34,1]],"verbs":"MC","pen":["round","round",4],"geometry":[0.03,400,50,[[402,34,0,4,40,3,36,2,29,2,33]],50,[[405,34,0,3,57,2,42,2,47,2,52,2,58]],[[50,35,1,3,6,2,11,1,8,1,10,1,12,1,16,1,18]],[[407,34,0,4,112,5,148,1,27,1,23]],[[50,34,0,1,2,1,3,1,7,1,9,1,12,1,16,1,20,1,25,1,30,1,36,1,41]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,1],"amount":[0,3]}]},"success":{"seconds":0.5,"steps":15,"nodes":[{"shown":1,"pen":["round","round",4],"geometry":[0,1.5,1.5,21,21,10.5],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[0,7,32,1,3]],[[81,7,48,1,3]],[[169,7,-102,1,-8]],169],"amount":[0,3]},{"shown":[[0,-5,1]],"verbs":"MLL","pen":["round","round",4],"geometry":[0.12,260,410,[[283,5,0,1,43,1,34]],[[432,5,0,1,42,1,33]],[[283,5,0,1,43,1,40,1,35,1,33,1,29,1,26,1,21,1,18,1,11,1,4]],[[432,5,0,1,42,1,26,1,-39,1,-35,1,-32,1,-28,1,-23,1,-19,1,-13,1,-4]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[23,5,0,2,9,1,3]],[[115,5,0,2,14,1,3]],[[96,5,0,2,-29,1,-8]],169],"amount":[0,10.4]}]},"failure":{"seconds":0.5,"steps":15,"nodes":[{"shown":1,"pen":["round","round",4],"geometry":[0,1.5,1.5,21,21,10.5],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[94,7,18,-1,57]],[[94,7,-12,-1,-43]],[[98,7,-16,-1,-50]],[[51,-8,118]]],"amount":[0,3]},{"shown":[[0,-9,1]],"verbs":"MLML","pen":["round","round",4],"geometry":[0.12,293,293,507,507,507,293,[[462,9,0,1,-45,1,-39,1,-34,1,-26,1,-18,1,-7]],[[338,9,0,1,45,1,39,1,34,1,26,1,18,1,7]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,1],"amount":[0,10.4]},{"shown":[[1,-8,-1]],"verbs":"MCCCCL","pen":["round","round",4],"geometry":[0.03,[[400,2,97,1,45,1,43,1,40,1,35,1,30]],[[50,1,3,1,10,1,17,1,23,1,29,1,34,1,38]],[[540,-1,79,1,24,1,22,1,19,1,17,1,15,1,12]],[[50,2,55,3,91,2,64]],[[661,-1,89]],[[132,-1,91,6,104]],[[717,-1,33]],[[251,-1,149]],[[717,-1,33]],[[251,1,196,1,105,1,41]],[[717,1,24,1,-88,1,-60]],[[251,1,241,1,189,1,69]],[[717,1,7,1,-206,1,-118]],[[251,1,282,1,196,1,21]],[[717,1,7,1,-206,1,-178,1,-104,1,-29]],[[251,1,282,1,196,1,21]],[[717,1,7,1,-206,1,-234,1,-186,1,-48]],[[251,1,282,1,196,1,6,1,-98,1,-44]],[[717,1,7,1,-206,1,-283,1,-175,1,-10]],[[251,1,282,1,196,1,-20,1,-224,1,-85]],[[717,1,7,1,-206,1,-283,1,-175,1,-10]],[[251,1,282,1,196,1,-20,1,-224,1,-157,1,-102,1,-19]],[[717,1,7,1,-206,1,-283,1,-175,1,11,-1,106,1,30]],[[251,1,282,1,196,1,-20,2,-447,1,-180,1,-32]],[[717,1,7,1,-206,1,-283,1,-175,1,48,-1,235,1,57]],[[251,1,282,1,196,1,-20,1,-224,1,-279,1,-151,1,-5]],[[717,1,7,1,-206,1,-283,1,-175,1,48,-1,235,1,57]],[[251,1,282,1,196,1,-20,1,-224,1,-279,1,-151,1,-5]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[0,7,158]],[[81,7,-39]],[[169,7,-128]],169],"amount":[0,3]},{"shown":[[0,-7,1,-1,-1]],"verbs":"MC","pen":["round","round",4],"geometry":[0,12,1.5,14.376,1.5,16.569,2.289,18.328,3.62],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0.9333,0.2478,0.2424,1],"amount":[0,3]},{"shown":[[0,-5,1,-4,-1]],"verbs":"ML","pen":["round","round",4],"geometry":[0.12,293,293,[[327,5,0,1,62,1,59,1,54]],[[327,5,0,1,62,1,59,1,54]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[113,5,0,2,45,1,11]],[[53,5,0,2,-11,1,-3]],[[78,5,0,2,-37,1,-9]],169],"amount":[0,10.4]}]},"failing":{"seconds":0.5,"steps":12,"nodes":[{"shown":1,"pen":["round","round",4],"geometry":[0,1.5,1.5,21,21,10.5],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[94,6,48],5,[94,6,19],-95,[0,6,169]],[[94,6,-35],5,[94,6,-13],-95,[81,6,-42]],[[98,6,-42],5,[98,6,-17],-95,[169,6,-137]],[[51,6,32],1,[51,6,17],1,[51,7,5],1,51,-97,169]],"amount":[0,3]},{"shown":[[0,-7,1],-1,0],"verbs":"MLML","pen":["round","round",4],"geometry":[0.12,293,293,507,507,507,293,[[474,7,0,1,-57,1,-48,1,-39,1,-27,1,-10]],[[326,7,0,1,57,1,48,1,39,1,27,1,10]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,1],"amount":[0,10.4]},{"shown":[[0,-4,1,-3,-1],-1,1,-99,0],"verbs":"MCCCC","pen":["round","round",4],"geometry":[0.03,[1173,-1,400],[1173,-1,50],[1173,-1,407,24,593],[1173,-1,50],[[1307,4,0,1,311,1,283],-1,415,12,591,6,674,5,738,1,750],[[1307,4,0,1,311,1,283],-1,50,4,56,3,66,3,80,3,99,4,132,4,172,3,207,75,207],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,76,750],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,5,400],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,76,750],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,5,400,14,509,11,593,50,593],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,3,749,3,744,3,734,3,720,3,701,4,668,4,628,3,593,50,593],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,5,400,13,591,6,674,5,738,1,750],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,50,400],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,51,750],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,15,298,13,209,1,207],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,51,750],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,15,205,7,121,6,54,1,50],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,4,748,4,741,4,727,4,706,4,679,4,646,5,597,1,593],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,3,50],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,5,407,1,400],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,3,50],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,5,407,1,396,20,258],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,2,50,4,52,4,61,4,76,4,98,4,126,1,134],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,5,407,1,392,14,210,6,136],[[1307,4,0,1,311,1,283],-1,422,5,529,3,588,3,640,2,670,2,696,2,717,2,733,2,744,2,749,2,749,2,744,2,733,2,717,2,696,2,670,3,623,3,569,3,508,5,400,6,286,4,216,3,169,3,129,3,96,3,71,2,60,2,53,2,50,2,51,2,57,2,67,3,89,3,120,3,159,3,204,3,255],[[1307,4,0,1,311,1,283],-1,51,2,56,2,67,2,83,2,104,2,130,3,177,3,231,3,292,10,508,3,569,3,623,3,670,2,696,2,717,2,733,2,744,2,749,2,749,2,745,2,737,2,724,3,698,3,663,3,621,3,573,4,502,11,292,4,222,3,174,3,133,3,99,2,81]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0.00096,[1042,-1,4167],[1042,-1,4167]],"colors":[0.0059,[[113,4,0,2,56],-1,[0,6,169]],[[53,4,0,2,-14],-1,[81,6,-42]],[[78,4,0,2,-46],-1,[169,6,-137]],169],"amount":[0.015,[693,-1,200]]},{"shown":[0,-1,[0,-7,1]],"verbs":"MLML","pen":["round","round",4],"geometry":[0.12,293,293,507,507,507,293,[[474,7,0,1,-57,1,-48,1,-39,1,-27,1,-10]],[[326,7,0,1,57,1,48,1,39,1,27,1,10]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,1],"amount":[0,10.4]},{"shown":[0,-1,[0,-4,1,-3,-1]],"verbs":"ML","pen":["round","round",4],"geometry":[0.12,293,293,[[327,4,0,1,77,1,71]],[[327,4,0,1,77,1,71]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[113,4,0,2,56]],[[53,4,0,2,-14]],[[78,4,0,2,-46]],169],"amount":[0,10.4]}]}}});
