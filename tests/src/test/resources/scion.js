// Runs SCXML documents in SCION. Usage: node scion.js SCION_HOME DIRECTORY
//
// DIRECTORY has NAME.scxml and NAME.walks, with an operation on each line: "start SEED",
// "fire EVENT" or "advance MILLIS". NAME.out gets a line for each: the calls, the active leaves and
// the transitions that were enabled. The methods answer as those of SteadyWorld.java do.
'use strict';
const fs = require('fs');
const path = require('path');
const util = require('util');

const [home, directory] = process.argv.slice(2);
const scion = require(path.resolve(home, 'node_modules/@scion-scxml/scxml'));
const { COMPOSITE, FINAL, HISTORY } = scion.core.STATE_TYPES;
const MOST_STEPS = 500;

/** SCION, held to the Recommendation in three places. Elsewhere it runs as it is. */
class Interpreter extends scion.core.Statechart {
  constructor(model, options) {
    super(model, options);
    // SCION takes a parallel state for a domain, and so does not exit it.
    for (const transition of this._model.descendants.flatMap(state => state.transitions)) {
      while (transition.scope && transition.source.typeEnum !== HISTORY && transition.scope.typeEnum !== COMPOSITE) {
        transition.scope = transition.scope.parent;
      }
    }
  }

  // SCION leaves final states out of a deep history.
  _exitStates(event, transitions) {
    const exited = super._exitStates(event, transitions);
    for (const history of exited.flatMap(state => state.historyRef ?? []).filter(it => it.isDeep)) {
      this._historyValue[history.id].push(
        ...exited.filter(state => state.typeEnum === FINAL && history.parent.descendants.includes(state)));
    }
    return exited;
  }

  // SCION ends the session once all active leaves are final, however deep they lie.
  _exitInterpreter(event) {
    if (this.isIn('machine-finished')) {
      super._exitInterpreter(event);
    }
  }
}

/** One run of a document, on a clock of its own. */
class Walk {
  constructor(model, seed) {
    this.seed = seed;
    this.count = 0;
    this.now = 0;
    this.timers = [];
    this.interpreter = new Interpreter(model, {
      customSend: (event, { delay }) => this.timers.push({ ...event, due: this.now + Math.round(delay) }),
      customCancel: id => (this.timers = this.timers.filter(timer => timer.sendid !== id)),
      transitionSelector: (transition, ...rest) => {
        const enabled = scion.core.helpers.scxmlPrefixTransitionSelector(transition, ...rest);
        if (enabled) {
          this.enabled.add(`${transition.source.id}#${transition.source.transitions.indexOf(transition)}`);
        }
        return enabled;
      },
    });
    this.interpreter.on('onError', error => this.calls.push(`error:${error.data.reason}`));
    this.interpreter.on('onSmallStepBegin', () => {
      if (++this.steps > MOST_STEPS) {
        throw new RangeError('endless');
      }
    });
  }

  call(name) {
    const number = Number(name.replace(/\D/g, ''));
    if (name.startsWith('guard')) {
      return ((this.seed >>> ((7 * number + this.count) % 31)) & 1) === 1;
    }
    if (name.startsWith('delay')) {
      return `${50 * (1 + (number % 8))}ms`;
    }
    this.count++;
    this.calls.push(name);
  }

  advance(millis) {
    const end = this.now + millis;
    const number = timer => Number(timer.name.slice('timer-'.length));
    for (;;) {
      this.timers.sort((a, b) => a.due - b.due || number(a) - number(b));
      if (!(this.timers[0]?.due <= end)) {
        break;
      }
      const timer = this.timers.shift();
      this.now = timer.due;
      this.interpreter.gen(timer.name);
    }
    this.now = end;
  }

  operate(operation, argument) {
    Object.assign(this, { calls: [], enabled: new Set(), steps: 0 });
    try {
      if (operation === 'start') {
        this.interpreter.start();
      } else if (operation === 'fire') {
        this.interpreter.gen(argument);
      } else {
        this.advance(Number(argument));
      }
    } catch (failure) {
      this.calls.push(`error:${failure.message}`);
    }
    return [this.calls, this.interpreter.getConfiguration(), [...this.enabled]].map(it => it.join(' ')).join('|');
  }
}

async function run(name) {
  const text = fs.readFileSync(`${name}.scxml`, 'utf8');
  let walk;
  const methods = {};
  for (const [, method] of text.matchAll(/(\w+)\(\)/g)) {
    methods[method] = () => walk.call(method);
  }
  const factory = await util.promisify(scion.documentStringToModel)(name, text);
  const model = await util.promisify(done => factory.prepare(done, methods))();
  const lines = fs.readFileSync(`${name}.walks`, 'utf8').trim().split(/\r?\n/).map(line => {
    const [operation, argument] = line.split(' ');
    if (operation === 'start') {
      walk = new Walk(model, Number(argument));
    }
    return walk.operate(operation, argument);
  });
  fs.writeFileSync(`${name}.out`, lines.join('\n'));
}

(async () => {
  for (const file of fs.readdirSync(directory).filter(it => it.endsWith('.walks'))) {
    await run(path.join(directory, path.basename(file, '.walks')));
  }
})();
