/* <sheen-path>, made with sheen */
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
})({"name":"sheen-path","width":192,"height":192,"pictures":[],"states":{"progress":{"seconds":1.5,"steps":48,"nodes":[{"shown":1,"verbs":"MCCCCZ","pen":["round","round",4],"geometry":[0,12,2,12,8,16,12,22,12,16,12,12,16,12,22,12,16,8,12,2,12,8,12,12,8,12,2],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0.0059,[94,-100,0],[94,-100,81],[98,-100,169],[51,-100,169]],"amount":[0,2]},{"shown":[0,-1,1,-99,0],"verbs":"MCCCC","pen":["round","round",4],"geometry":[0.015,800,133,800,[148,1,148,5,224,7,342,6,442,5,519,1,533],[800,3,803,3,814,2,825,2,841,2,861,3,898,3,943,3,993,4,1067],[162,1,162,6,338,5,486,3,570,3,648,3,718,3,781,1,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,44,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1392,6,1292,7,1174,5,1096,2,1067],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,44,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1321,7,1114,3,1030,3,952,3,882,3,819,1,800],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,4,803,3,814,2,825,2,841,2,861,3,898,3,943,3,993,4,1067],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,44,800],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,44,800],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1398,6,1308,9,1168,5,1096,2,1070,1,1067],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,4,797,3,789,3,773,3,749,3,718,3,680,3,636,4,571,2,537,1,533],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,6,1306,7,1116,3,1039,3,966,3,900,3,840,2,804,1,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,133],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,23,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,144,5,213,6,304,8,429,2,458],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,23,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,154,6,315,6,478,4,581,3,652,2,695],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,3,798,3,789,3,774,3,751,3,721,3,683,3,639,1,624],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,164,5,356,3,464,2,532,2,593,2,647,1,672,1,694,1,714,1,732,1,748,1,761,1,773],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,2,797,2,787,1,779,1,769,1,757,1,743,1,726,1,708,1,687,1,664,2,612,2,553,2,487,3,381,1,343]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0,0,0.4784,1,1],"amount":[0,2]}]},"loop":{"seconds":1.5,"steps":45,"nodes":[{"shown":1,"verbs":"MCCCCZ","pen":["round","round",4],"geometry":[0,12,2,12,8,16,12,22,12,16,12,12,16,12,22,12,16,8,12,2,12,8,12,12,8,12,2],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0,0.5569,0.5569,0.5765,0.302],"amount":[0,2]},{"shown":[[1,-45,-1]],"verbs":"MCCC","pen":["round","round",4],"geometry":[0.015,[[800,1,5,1,16,1,29,1,40,1,54,1,65,1,75,1,84,1,89,2,186,1,-47,1,-93,1,-91,1,-87,1,-79,1,-71,1,-59,1,-48,1,-34,1,-22,1,-11,1,-2,1,-11,1,-22,1,-34,1,-48,1,-59,1,-71,1,-79,1,-87,1,-91,1,-93,1,-47,2,186,1,89,1,84,1,75,1,65,1,54,1,40,1,29,1,16]],[[133,2,187,1,90,1,85,1,78,1,68,1,56,1,44,1,32,1,19,1,8,1,3,1,13,1,25,1,38,1,50,1,63,1,73,1,81,1,88,1,92,1,93,1,0,1,-93,1,-92,1,-88,1,-81,1,-73,1,-63,1,-50,1,-38,1,-25,1,-13,1,-3,1,-8,1,-19,1,-32,1,-44,1,-56,1,-68,1,-78,1,-85,1,-90,1,-92]],[[800,1,36,1,49,1,59,1,57,1,60,1,63,4,263,1,64,-1,-416,1,-40,1,-38,1,-35,1,-31,1,-27,1,-23,1,-17,1,-12,1,-8,1,-4,1,-21,1,-46,1,-51,1,-54,1,-58,1,-62,2,-130,3,-197,-1,363,2,80,1,37,1,33,1,29,1,25,1,20,1,15,1,10,1,5]],[[426,1,82,1,77,1,67,1,34,1,31,1,26,1,21,1,16,1,11,1,6,1,3,1,33,1,47,1,51,1,55,1,59,1,63,5,327,-1,-389,2,-79,1,-36,1,-33,1,-28,1,-24,1,-18,1,-14,1,-8,1,-5,1,-12,1,-45,1,-49,1,-53,1,-57,1,-61,2,-130,3,-197]],[[943,1,66,1,78,1,81,5,188,2,70,1,33,-1,-659,-11,-283,2,-67,3,-112,3,-112,2,-69,-1,643]],[[648,1,61,1,53,1,38,-9,291,2,68,3,112,3,112,2,68,-1,-651,-11,-275,2,-67,2,-73,4,-150,2,-69]],[[1176,1,93,1,101,1,97,-9,-667,-11,-667,-11,667]],[[745,1,31,1,19,1,5,-9,667,-11,-667,-11,-667]],[[1176,1,93,1,101,1,93,1,-40,1,-43,1,-48,2,-103,2,-103,1,-48,-1,-278,-11,-541,2,68,1,31,1,29,1,27,2,47,2,40,1,19,-1,280]],[[745,1,31,1,19,1,5,-9,632,1,-50,3,-156,1,-49,1,-46,1,-41,1,-23,-3,-267,-11,-667]],[[1176,1,93,1,101,1,89,1,-77,1,-83,3,-261,1,-82,1,-74,1,-67,1,-17,1,-10,1,-19,1,-28,1,-37,1,-44,2,-97,1,-30,2,0,1,-162,1,62,1,56,1,52,1,47,1,41,1,37,1,33,1,30,1,28,1,25,1,18]],[[745,1,31,1,19,1,5,1,3,1,10,1,17,1,27,1,37,1,46,1,54,1,58,-1,346,2,-188,1,-91,1,-85,1,-77,1,-67,1,-59,1,-31,2,0,1,-26,1,-17,1,-20,2,-44,6,-142,-1,-418]],[[1176,1,93,1,101,1,85,2,-229,1,-112,1,-104,1,-87,1,-65,1,-41,1,-16,1,-7,1,-28,1,-53,1,-77,1,-96,1,-109,2,-230,1,-68,-3,333,1,75,1,65,1,52,1,42,1,32,1,25,1,18,1,12,1,8,1,4,12,1]],[[745,1,31,1,19,1,5,1,9,1,27,1,49,1,73,1,97,1,115,1,128,1,135,1,-68,1,-132,1,-123,1,-106,1,-85,1,-61,1,-38,1,-17,1,-3,2,0,1,-74,1,-46,1,-52,1,-57,3,-177,2,-113,2,-108,1,-40]],[[1176,1,93,1,101,1,85,2,-229,1,-112,1,-104,1,-87,1,-65,1,-41,1,-16,1,-7,1,-28,1,-53,1,-77,1,-96,1,-109,2,-230,1,-53,2,74,-1,244,1,75,1,65,1,52,1,42,1,32,1,25,1,18,1,12,1,8,1,4,12,1]],[[745,1,31,1,19,1,5,1,9,1,27,1,49,1,73,1,97,1,115,1,128,1,135,1,-68,1,-132,1,-123,1,-106,1,-85,1,-61,1,-38,1,-17,1,-3,2,0,1,-74,1,-46,1,-52,1,-57,3,-177,2,-113,2,-108,1,-40]],[[1176,1,93,1,101,1,85,2,-229,1,-112,1,-104,1,-87,1,-65,1,-41,1,-16,1,-7,1,-28,1,-53,1,-77,1,-96,1,-109,2,-230,1,-39,1,73,1,69,1,162,1,75,1,65,1,52,1,42,1,32,1,25,1,18,1,12,1,8,1,4,12,1]],[[745,1,31,1,19,1,5,1,9,1,27,1,49,1,73,1,97,1,115,1,128,1,135,1,-68,1,-132,1,-123,1,-106,1,-85,1,-61,1,-38,1,-17,2,-7,1,-9,1,-61,1,-46,1,-52,1,-57,3,-177,2,-113,2,-108,1,-40]],[[1176,1,93,1,101,1,85,2,-229,1,-112,1,-104,1,-87,1,-65,1,-41,1,-16,1,-7,1,-28,1,-53,1,-77,1,-96,1,-109,2,-230,1,-24,1,105,1,97,1,87,1,75,1,65,1,52,1,42,1,32,1,25,1,18,1,12,1,8,1,4,12,1]],[[745,1,31,1,19,1,5,1,9,1,27,1,49,1,73,1,97,1,115,1,128,1,135,1,-68,1,-132,1,-123,1,-106,1,-85,1,-61,1,-38,1,-17,1,-4,1,-12,1,-25,1,-36,1,-46,1,-52,1,-57,3,-177,2,-113,2,-108,1,-40]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0,0,0.4784,1,1],"amount":[0,2]},{"shown":[[0,-34,1]],"verbs":"MC","pen":["round","round",4],"geometry":[0.015,800,133,800,[[138,34,0,2,37,2,42,1,23,1,26,1,28,1,30,2,66,1,36]],[[800,35,1,2,5,1,6,1,7,1,10,1,14,1,17,1,23,1,27,1,33]],[[142,34,0,2,73,1,39,1,40,1,44,1,46,1,48,1,52,3,164]],[[800,34,0,1,3,1,5,1,11,1,15,1,21,1,28,1,37,1,47,1,58,1,70,1,81]],[[147,34,0,2,107,2,111,4,234,1,55,1,50,1,41]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0,0,0.4784,1,1],"amount":[0,2]}]},"success":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"verbs":"MCCCCZ","pen":["round","round",4],"geometry":[0,12,2,12,8,16,12,22,12,16,12,12,16,12,22,12,16,8,12,2,12,8,12,12,8,12,2],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0.0059,[[0,1,41,1,29,1,17,1,6,1,-6,1,-17,1,-29,1,-41]],[[81,1,21,1,16,1,9,1,3,1,-3,1,-9,1,-16,1,-21]],169,169],"amount":[0,2]}]},"failure":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"verbs":"MCCCCZ","pen":["round","round",4],"geometry":[0,12,2,12,8,16,12,22,12,16,12,12,16,12,22,12,16,8,12,2,12,8,12,12,8,12,2],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0.0059,[[94,7,17,-1,58]],[[94,7,-12,-1,-43]],[[98,7,-15,-1,-51]],[[51,-8,118]]],"amount":[0,2]},{"shown":[[1,-8,-1]],"verbs":"MCCCC","pen":["round","round",4],"geometry":[0.015,[[800,1,5,1,14,1,24,1,36,1,47,1,57,1,67]],[[133,2,176,1,85,1,81,1,75,1,67,1,57]],[[800,1,41,1,45,1,48,1,52,1,56,1,58,1,60]],[[426,-1,146,2,73,1,33,1,29,1,26,1,22]],[[943,-1,154,2,65,4,140]],[[648,-1,152]],[[1176,-1,291]],[[745,-1,55]],[[1176,1,210,1,-210,1,-109]],[[745,-1,55]],[[1176,1,134,1,-354,1,-156]],[[745,1,66,1,129,1,127]],[[1176,1,65,-1,-384,1,-57]],[[745,1,87,1,338,1,297]],[[1176,1,65,-1,-384,1,-57]],[[745,1,87,1,338,1,216,1,-209,1,-110]],[[1176,1,65,-1,-384,1,-68,1,-129,1,-127]],[[745,1,87,1,338,1,142,1,-355,1,-157]],[[1176,1,65,-1,-384,1,-88,1,-338,1,-298]],[[745,1,87,-1,338,1,73,-1,-385,1,-58]],[[1176,1,65,-1,-384,1,-88,1,-338,1,-219,1,206,1,115]],[[745,1,87,-1,338,1,73,-1,-385,1,-58]],[[1176,1,65,-1,-384,1,-88,1,-338,1,-146,1,350,1,165]],[[745,1,87,-1,338,1,73,-1,-385,1,-68,1,-125,1,-132]],[[1176,1,65,-1,-384,1,-88,-1,-338,1,-79,-1,385,1,63]],[[745,1,87,-1,338,1,73,-1,-385,1,-88,1,-328,1,-309]]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0.0059,[[0,7,148]],[[81,7,-37]],[[169,7,-120]],169],"amount":[0,2]},{"shown":[[0,-7,1,-1,-1]],"verbs":"MC","pen":["round","round",4],"geometry":[0,12,2,12,3.048,12.122,4.035,12.355,4.95],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0,0.875,0.2623,0.2897,1],"amount":[0,2]}]},"failing":{"seconds":0.25,"steps":8,"nodes":[{"shown":1,"verbs":"MCCCCZ","pen":["round","round",4],"geometry":[0,12,2,12,8,16,12,22,12,16,12,12,16,12,22,12,16,8,12,2,12,8,12,12,8,12,2],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0.0059,[[94,8,48],5,[94,8,19],-95,[0,8,169]],[[94,8,-35],5,[94,8,-13],-95,[81,8,-42]],[[98,8,-42],5,[98,8,-17],-95,[169,8,-137]],[[51,8,32],1,[51,8,17],1,[51,8,5],1,51,-97,169]],"amount":[0,2]},{"shown":[0,-1,1,-99,0],"verbs":"MCCCC","pen":["round","round",4],"geometry":[0.015,800,133,800,[148,1,148,5,224,7,342,6,442,5,519,1,533],[800,3,803,3,814,2,825,2,841,2,861,3,898,3,943,3,993,4,1067],[162,1,162,6,338,5,486,3,570,3,648,3,718,3,781,1,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,44,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1392,6,1292,7,1174,5,1096,2,1067],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,44,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1321,7,1114,3,1030,3,952,3,882,3,819,1,800],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,4,803,3,814,2,825,2,841,2,861,3,898,3,943,3,993,4,1067],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,44,800],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,44,800],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1398,6,1308,9,1168,5,1096,2,1070,1,1067],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,4,797,3,789,3,773,3,749,3,718,3,680,3,636,4,571,2,537,1,533],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,6,1306,7,1116,3,1039,3,966,3,900,3,840,2,804,1,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,133],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,23,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,144,5,213,6,304,8,429,2,458],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,23,800],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,154,6,315,6,478,4,581,3,652,2,695],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,3,798,3,789,3,774,3,751,3,721,3,683,3,639,1,624],[801,1,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,4,1298,3,1176,2,1101,2,1031,1,999,1,969,1,941,1,916,1,893,1,873,1,855,1,840,1,827,1,817,1,810,1,804,1,801,2,799,2,792,2,777,1,767,1,754,1,739,1,722,1,703,1,682,1,659,2,606,2,546,2,480,3,372,4,220,2,142,1,164,5,356,3,464,2,532,2,593,2,647,1,672,1,694,1,714,1,732,1,748,1,761,1,773],[176,1,176,4,343,2,424,2,499,2,569,1,601,1,631,1,659,1,684,1,707,1,727,1,745,1,760,1,773,1,783,1,790,1,796,1,799,2,801,1,804,1,810,1,817,1,827,1,840,1,855,1,873,1,893,1,916,1,941,1,969,1,999,2,1065,2,1138,2,1216,3,1340,3,1467,5,1273,3,1163,2,1094,2,1030,2,973,1,947,1,923,1,901,1,882,1,864,1,849,1,836,1,825,1,816,2,804,2,800,2,797,2,787,1,779,1,769,1,757,1,743,1,726,1,708,1,687,1,664,2,612,2,553,2,487,3,381,1,343]],"position":[0,0,0],"rotation":[0,0],"skew":[0,0],"scale":[0,8,8],"colors":[0.0059,[[0,8,169]],[[81,8,-42]],[[169,8,-137]],169],"amount":[0,2]}]}}});
