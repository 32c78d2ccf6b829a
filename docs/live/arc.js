/* <sheen-arc>, made with sheen */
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
})({"name":"sheen-arc","width":96,"height":96,"pictures":[],"states":{"progress":{"seconds":1.5,"steps":48,"nodes":[{"shown":[1,-100,0],"verbs":"MCCC","pen":["round","round",4],"geometry":[0,4.575,19.425,0.475,15.324,0.475,8.676,4.575,4.575,8.676,0.475,15.324,0.475,19.425,4.575,23.525,8.676,23.525,15.324,19.425,19.425],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,3]},{"shown":[0,-1,1],"verbs":"MCCC","pen":["round","round",4],"geometry":[0.03,153,647,[149,1,149,32,17,4,16],[644,1,644,32,512,4,511],[145,1,145,6,102,5,72,5,49,5,31,5,21,5,16,68,16],[640,1,640,6,588,6,529,7,452,8,356,5,293,1,289],[141,1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,2,149,1,153],[636,1,636,4,583,4,524,7,411,8,281,4,222,4,169,1,156,1,153],[141,1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,2,149,1,155,32,287,1,289],[636,1,636,4,583,4,524,7,411,8,281,4,222,4,169,1,156,1,150,32,18,1,16],[141,1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,2,149,7,209,6,268,7,344,8,440,5,502,1,511],[636,1,636,4,583,4,524,7,411,8,281,4,222,4,169,1,156,2,140,6,98,5,69,5,46,5,30,5,20,5,16,34,16],[141,1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,1,640,1,647],[636,1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,1,145,1,153],[141,1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,1,640,1,649,33,784],[636,1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,1,145,1,154,33,289],[141,1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,2,650,6,693,5,724,5,749,5,767,5,778,5,784,2,784],[636,1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,2,155,6,206,6,264,7,340,8,436,6,511],[141,1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,3,663,3,693,3,717,3,735,3,746,3,750,3,747,3,738,3,721,3,699,3,670,2,647],[636,1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,3,169,4,222,5,297,13,508,4,569,4,623,2,647]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0,0.4784,1,1],"amount":[0,3]}]},"loop":{"seconds":1.5,"steps":45,"nodes":[{"shown":1,"verbs":"MCCC","pen":["round","round",4],"geometry":[0,4.575,19.425,0.475,15.324,0.475,8.676,4.575,4.575,8.676,0.475,15.324,0.475,19.425,4.575,23.525,8.676,23.525,15.324,19.425,19.425],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,3]},{"shown":[[1,-45,-1]],"verbs":"MCC","pen":["round","round",4],"geometry":[0.03,[[153,1,-25,1,-22,1,-18,1,-15,1,-11,1,-8,1,-4,1,0,1,4,1,8,1,11,1,15,1,18,1,22,1,25,1,27,1,29,2,66,3,107,3,109,2,68,1,32,1,29,1,27,1,25,1,22,1,18,1,15,1,11,1,8,1,4,1,0,1,-4,1,-8,1,-11,1,-15,1,-18,1,-22]],[[647,1,-27,1,-29,2,-66,3,-107,3,-109,2,-68,1,-32,1,-29,1,-27,1,-25,1,-22,1,-18,1,-15,1,-11,1,-8,1,-4,1,0,1,4,1,8,1,11,1,15,1,18,1,22,1,25,1,27,1,29,2,66,3,107,3,109,2,68,1,32,1,29]],[[79,1,-16,1,-13,1,-9,1,-6,1,-1,1,3,2,18,2,22,2,27,3,49,-1,157,1,35,3,81,3,76,3,68,2,41,1,19,-1,135,1,7,1,3,1,2,1,-2,2,-12,2,-18,2,-22,2,-27,2,-32]],[[574,1,-34,2,-74,3,-118,3,-73,3,-66,2,-39,1,-17,-1,-130,1,-5,2,7,2,12,2,18,2,22,2,27,2,32,-1,134,4,130,3,77,3,71,3,63,1,19]],[[45,1,-7,1,-2,1,2,1,6,1,11,1,15,9,83,-1,344,1,31,12,111,-1,142,2,-13,8,-75,4,-37]],[[475,1,-38,2,-80,2,-84,1,-38,9,-82,-1,-129,13,120,-1,306,2,52,1,25,1,20,10,92]],[[51,1,4,1,9,1,14,1,20,1,26,1,29,-10,473,1,21,-13,50,3,-39,1,-11]],[[378,2,-76,3,-118,1,-31,9,0,1,-21,1,21,-13,432,2,36,1,15,1,11]],[[51,1,4,1,9,1,14,1,20,1,26,1,30,4,50,5,66,-1,356,1,26,4,44,3,28,3,22,2,13,-1,-62,3,-39,1,-11]],[[378,2,-76,3,-118,1,-33,4,-50,5,-66,-1,97,1,25,4,44,3,28,3,22,2,13,-1,321,2,36,1,15,1,11]],[[51,1,4,1,9,1,14,1,20,1,26,1,31,1,24,1,27,1,30,1,32,2,69,3,113,-1,176,1,30,1,21,1,19,1,17,1,14,2,22,2,15,2,10,2,6,-1,-83,3,-39,1,-11]],[[378,2,-76,3,-118,1,-34,2,-44,1,-20,1,-17,1,-16,1,-12,1,-10,1,-8,1,-4,-1,113,1,30,6,146,3,67,3,58,-1,152,2,36,1,15,1,11]],[[51,1,4,1,9,1,14,1,20,1,26,1,32,1,38,1,43,1,47,2,103,2,104,1,49,1,45,1,41,1,35,1,29,1,22,1,18,1,11,1,7,1,2,1,-1,1,-5,2,-15,3,-32,3,-39,1,-11]],[[378,2,-76,3,-118,1,-35,1,-32,1,-27,1,-20,1,-14,1,-6,1,2,1,10,1,17,1,24,1,29,1,34,2,76,3,117,1,37,1,34,1,32,1,30,1,27,1,24,1,22,2,39,2,32,1,11]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[169,42,0,1,-43,1,-63]]],"amount":[0,3]},{"shown":[[0,-34,1]],"verbs":"MC","pen":["round","round",4],"geometry":[0.03,153,647,[[151,34,0,5,-26,3,-21,3,-25]],[[646,34,0,5,-27,3,-20,3,-25]],[[150,34,0,11,-105]],[[645,34,0,3,-32,2,-25,2,-31,2,-37,1,-21,1,-24]],[[149,34,0,3,-40,3,-34,2,-16,1,-6,1,-3,1,1]],[[644,34,0,2,-32,2,-37,1,-21,1,-23,1,-26,1,-28,1,-30,1,-33,1,-36]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,0,81,169,[[9,34,0,2,71,2,76,1,13]]],"amount":[0,3]}]},"success":{"seconds":0.5,"steps":15,"nodes":[{"shown":1,"verbs":"MCCC","pen":["round","round",4],"geometry":[0,4.575,19.425,0.475,15.324,0.475,8.676,4.575,4.575,8.676,0.475,15.324,0.475,19.425,4.575,23.525,8.676,23.525,15.324,19.425,19.425],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[0,7,32,1,3]],[[81,7,48,1,3]],[[169,7,-102,1,-8]],169],"amount":[0,3]},{"shown":[[0,-5,1]],"verbs":"MLL","pen":["round","round",4],"geometry":[0.12,260,410,[[283,5,0,1,43,1,34]],[[432,5,0,1,42,1,33]],[[283,5,0,1,43,1,40,1,35,1,33,1,29,1,26,1,21,1,18,1,11,1,4]],[[432,5,0,1,42,1,26,1,-39,1,-35,1,-32,1,-28,1,-23,1,-19,1,-13,1,-4]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[23,5,0,2,9,1,3]],[[115,5,0,2,14,1,3]],[[96,5,0,2,-29,1,-8]],169],"amount":[0,10.4]}]},"failure":{"seconds":0.5,"steps":15,"nodes":[{"shown":[[1,-8,-1]],"verbs":"MCCC","pen":["round","round",4],"geometry":[0,4.575,19.425,0.475,15.324,0.475,8.676,4.575,4.575,8.676,0.475,15.324,0.475,19.425,4.575,23.525,8.676,23.525,15.324,19.425,19.425],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[94,7,18]],[[94,7,-12]],[[98,7,-16]],51],"amount":[0,3]},{"shown":1,"verbs":"MCCC","pen":["round","round",4],"geometry":[0.03,[[153,1,-25,1,-22,1,-18,1,-15,1,-11,1,-8,1,-4,-1,103]],[[647,1,-27,1,-29,2,-66,3,-107,-1,229]],[[79,-1,-55,1,-6,2,7,2,12,1,8,-1,-29]],[[574,1,-82,1,-37,3,-81,2,-51,-1,188]],[[45,1,-21,6,56,-1,-64]],[[475,-1,-168,1,-35,5,-46,-1,63]],[[51,-1,78,1,24]],[[378,-1,-200,1,-25]],[[51,1,78,1,69,1,56,1,35]],[[378,1,-200,1,-71,1,-56,1,-35]],[[51,1,78,1,124,1,148,1,110]],[[378,1,-200,1,-101,1,-52,1,-9]],[[51,1,78,1,181,1,216,1,121]],[[378,1,-200,1,-116,1,11,-1,80]],[[51,1,78,1,181,1,216,1,139,2,109,1,10]],[[378,1,-200,1,-116,1,11,1,97,2,109,1,10]],[[51,1,78,1,181,1,216,1,155,1,73,1,29,9,1]],[[378,1,-200,1,-116,1,11,1,116,1,132,1,157,1,33]],[[51,1,78,1,181,1,216,1,168,1,56,1,-74,1,-29]],[[378,1,-200,1,-116,1,11,1,136,1,207,1,199,1,32]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[0,7,158,1,11]],[[81,7,-39,1,-3]],[[169,7,-128,1,-9]],169],"amount":[0,3]},{"shown":[[0,-9,1]],"verbs":"MLML","pen":["round","round",4],"geometry":[0.12,293,293,507,507,507,293,[[462,9,0,1,-45,1,-39,1,-34,1,-26,1,-18,1,-7]],[[338,9,0,1,45,1,39,1,34,1,26,1,18,1,7]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,1],"amount":[0,10.4]},{"shown":[[0,-7,1,-1,-1]],"verbs":"MC","pen":["round","round",4],"geometry":[0,4.575,19.425,3.325,18.174,2.456,16.686,1.968,15.106],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0,0.9333,0.2478,0.2424,1],"amount":[0,3]},{"shown":[[0,-5,1,-4,-1]],"verbs":"ML","pen":["round","round",4],"geometry":[0.12,293,293,[[327,5,0,1,62,1,59,1,54]],[[327,5,0,1,62,1,59,1,54]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[113,5,0,2,45,1,11]],[[53,5,0,2,-11,1,-3]],[[78,5,0,2,-37,1,-9]],169],"amount":[0,10.4]}]},"failing":{"seconds":0.5,"steps":12,"nodes":[{"shown":[1,-100,0],"verbs":"MCCC","pen":["round","round",4],"geometry":[0,4.575,19.425,0.475,15.324,0.475,8.676,4.575,4.575,8.676,0.475,15.324,0.475,19.425,4.575,23.525,8.676,23.525,15.324,19.425,19.425],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,4,4],"colors":[0.0059,[[94,6,48],5,[94,6,19]],[[94,6,-35],5,[94,6,-13]],[[98,6,-42],5,[98,6,-17]],[[51,6,32],1,[51,6,17],1,[51,7,5],1,51]],"amount":[0,3]},{"shown":[[0,-7,1],-1,0],"verbs":"MLML","pen":["round","round",4],"geometry":[0.12,293,293,507,507,507,293,[[474,7,0,1,-57,1,-48,1,-39,1,-27,1,-10]],[[326,7,0,1,57,1,48,1,39,1,27,1,10]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,1],"amount":[0,10.4]},{"shown":[[0,-4,1,-3,-1],-1,1],"verbs":"MCCC","pen":["round","round",4],"geometry":[0.03,[1173,-1,153],[1173,-1,647],[1173,-1,149,32,17,4,16],[1173,-1,644,32,512,4,511],[[1307,4,0,1,311,1,283],-1,145,6,102,5,72,5,49,5,31,5,21,5,16,68,16],[[1307,4,0,1,311,1,283],-1,640,6,588,6,529,7,452,8,356,5,293,1,289],[[1307,4,0,1,311,1,283],-1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,2,149,1,153],[[1307,4,0,1,311,1,283],-1,636,4,583,4,524,7,411,8,281,4,222,4,169,1,156,1,153],[[1307,4,0,1,311,1,283],-1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,2,149,1,155,32,287,1,289],[[1307,4,0,1,311,1,283],-1,636,4,583,4,524,7,411,8,281,4,222,4,169,1,156,1,150,32,18,1,16],[[1307,4,0,1,311,1,283],-1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,2,149,7,209,6,268,7,344,8,440,5,502,1,511],[[1307,4,0,1,311,1,283],-1,636,4,583,4,524,7,411,8,281,4,222,4,169,1,156,2,140,6,98,5,69,5,46,5,30,5,20,5,16,34,16],[[1307,4,0,1,311,1,283],-1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,1,640,1,647],[[1307,4,0,1,311,1,283],-1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,1,145,1,153],[[1307,4,0,1,311,1,283],-1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,1,640,1,649,33,784],[[1307,4,0,1,311,1,283],-1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,1,145,1,154,33,289],[[1307,4,0,1,311,1,283],-1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,2,650,6,693,5,724,5,749,5,767,5,778,5,784,2,784],[[1307,4,0,1,311,1,283],-1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,2,155,6,206,6,264,7,340,8,436,6,511],[[1307,4,0,1,311,1,283],-1,141,3,110,3,86,3,67,3,55,3,50,3,52,3,61,3,77,3,99,3,127,3,160,4,212,4,271,6,367,9,513,4,573,4,627,3,663,3,693,3,717,3,735,3,746,3,750,3,747,3,738,3,721,3,699,3,670,2,647],[[1307,4,0,1,311,1,283],-1,636,4,583,4,524,7,411,8,281,4,222,4,169,3,134,3,104,3,81,3,64,3,53,3,50,3,53,3,64,3,81,3,104,3,134,3,169,4,222,5,297,13,508,4,569,4,623,2,647]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0.00096,[1042,-1,4167],[1042,-1,4167]],"colors":[0.0059,[[113,4,0,2,56],-1,[0,6,169]],[[53,4,0,2,-14],-1,[81,6,-42]],[[78,4,0,2,-46],-1,[169,6,-137]],169],"amount":[0.015,[693,-1,200]]},{"shown":[0,-1,[0,-7,1]],"verbs":"MLML","pen":["round","round",4],"geometry":[0.12,293,293,507,507,507,293,[[474,7,0,1,-57,1,-48,1,-39,1,-27,1,-10]],[[326,7,0,1,57,1,48,1,39,1,27,1,10]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0,1,0.2314,0.1882,1],"amount":[0,10.4]},{"shown":[0,-1,[0,-4,1,-3,-1]],"verbs":"ML","pen":["round","round",4],"geometry":[0.12,293,293,[[327,4,0,1,77,1,71]],[[327,4,0,1,77,1,71]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,1,1],"colors":[0.0059,[[113,4,0,2,56]],[[53,4,0,2,-14]],[[78,4,0,2,-46]],169],"amount":[0,10.4]}]}}});
