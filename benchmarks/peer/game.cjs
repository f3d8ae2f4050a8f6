// A trivial game with secret hands: each move counts one up, and ends the turn.
const { PlayerView } = require("boardgame.io/core");

module.exports = {
  name: "trivial",
  setup: ({ ctx }) => ({
    count: 0,
    players: Object.fromEntries(ctx.playOrder.map((seat) => [seat, { hand: ["one", "two", "three"] }])),
  }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    step: {
      client: false,
      move: ({ G }) => {
        G.count += 1;
      },
    },
  },
};
