// For each line of input, which gives a number of actions: six seats and a spectator play one match, one action
// at a time. It says when they are seated, waits for a line, and then prints each action's milliseconds.
const readline = require("node:readline");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game.cjs");

const SEATS = 6;

function allReach(clients, count) {
  const reach = (client) =>
    new Promise((resolve) => {
      const stop = client.subscribe((state) => {
        if (state?.G.count === count) {
          resolve();
          queueMicrotask(() => stop());
        }
      });
    });
  return Promise.all(clients.map(reach));
}

async function main() {
  const lines = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  for (let match = 0; ; match += 1) {
    const { value: actions, done } = await lines.next();
    if (done) return;
    const clients = Array.from({ length: SEATS + 1 }, (_none, seat) =>
      Client({
        game,
        numPlayers: SEATS,
        matchID: `match-${match}`,
        playerID: seat < SEATS ? String(seat) : undefined,
        debug: false,
        multiplayer: SocketIO({
          server: `127.0.0.1:${process.argv[2]}`,
          socketOpts: { transports: ["websocket"], forceNew: true },
        }),
      }),
    );
    for (const client of clients) {
      client.start();
      await allReach([client], 0);
    }
    console.log("seated");
    await lines.next();
    const times = [];
    for (let count = 0; count < Number(actions); count += 1) {
      const start = performance.now();
      const reached = allReach(clients, count + 1);
      clients[count % SEATS].moves.step();
      await reached;
      times.push(performance.now() - start);
    }
    console.log(JSON.stringify(times));
    clients.forEach((client) => client.stop());
  }
}

main().then(() => process.exit());
