const { Server } = require("boardgame.io/server");

// There is no option for the address, but the port is handed on to `listen` as it is.
Server({ games: [require("./game.cjs")], origins: false })
  .run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } })
  .then(() => console.log("ready"));
