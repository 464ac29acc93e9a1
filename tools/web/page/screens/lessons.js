// What the page says of each game: a line for its card, and a lesson of about a minute.

/**
 * @typedef {object} Step
 * @property {string} [position] By default, the start.
 * @property {string} task
 * @property {string[]} route A move that does it, which an arrow shows.
 * @property {"any" | "capture" | "crown" | "route"} wants Which others do too.
 * @property {string} praise
 *
 * @typedef {{blurb: string, picture?: string, steps: Step[]}} Lesson With a position for the card.
 */

/** @type {(position: string | undefined, route: string, wants: Step["wants"], task: string, praise: string) => Step} */
const step = (position, route, wants, task, praise) => ({
  position,
  route: route.split(" "),
  wants,
  task,
  praise,
});

const MEN = [
  step(
    undefined,
    "11 15",
    "any",
    "You are Black. Tap a piece, and then the square to move it to. A man steps diagonally forward.",
    "Good. The players take turns like that.",
  ),
  step(
    "B:W18,29:B14",
    "14 23",
    "capture",
    "Jump over the white man, to the empty square behind it.",
    "It is captured. When you can capture, you must.",
  ),
  step(
    "B:W14,22,32:B10",
    "10 17 26",
    "capture",
    "Jump, and then jump again with the same man.",
    "Two at once! A chain of jumps goes on to its end.",
  ),
  step("B:W12:B26", "26 31", "crown", "Step on to the far row.", "Your man is crowned. It is now a king."),
];

const LETTERED_MEN = [
  step(
    undefined,
    "c3 d4",
    "any",
    "You are White. Tap a piece, and then the square to move it to. A man steps diagonally forward.",
    "Good. The players take turns like that.",
  ),
  step(
    "W:We5:Bd4,h8",
    "e5 c3",
    "capture",
    "A man captures backward too. Jump over the black man behind yours.",
    "When you can capture, you must.",
  ),
];

const LETTERED_KING = step(
  "W:WKa1:Bd4",
  "a1 g7",
  "capture",
  "A king flies, and captures from afar. Jump the black man, and land on any square behind it.",
  "You win, since Black cannot move.",
);

const FLYING_KING = [
  step(
    "B:W32:BK4",
    "4 18",
    "any",
    "This king flies. Slide it as far along the diagonal as you like.",
    "It goes backward too.",
  ),
  step(
    "B:W18:BK4",
    "4 25",
    "capture",
    "It captures from afar. Jump the white man, and land on any square behind it.",
    "You win, since White cannot move.",
  ),
];

/** @type {(red: string, white?: string, blue?: string) => string} */
const four = (red, white = "a4", blue = "k14") => `red:red=${red}:white=${white}:blue=${blue}:black=n11`;

const SUPER_START = step(
  undefined,
  "d3 e4",
  "any",
  "You are Red. Tap a piece, and then a square with a dot. A man steps diagonally, the way that it points.",
  "Good. White, Blue and Black then take their turns.",
);
const SUPER_CAPTURE = step(
  four("g6", "a4,h7"),
  "g6 i8",
  "capture",
  "Jump over the white man, to the empty square behind it.",
  "It is captured. When you can capture, you must.",
);
const SUPER_RANKS = [
  step(
    four("f13"),
    "f13 g14",
    "crown",
    "Tap your man, and a row turns gold. Step on to it.",
    "It is now a King, and can go backward too.",
  ),
  step(
    four("Kb7"),
    "b7 a8",
    "crown",
    "A King heads for the row on the left or on the right. Step on to a gold row.",
    "It is now a Queen, with two actions in each turn.",
  ),
  step(
    four("QLl7"),
    "l7 m8 n9",
    "crown",
    "A Queen points to the other side. Take two steps, to reach its gold row.",
    "It is now a Super Checker, with three actions in each turn.",
  ),
];

/** @param {string} praise */
const superFinish = (praise) =>
  step(
    four("Sf5", "i8"),
    "f5 g6 h7 j9",
    "capture",
    "Use all three: step, step, and jump White's last man.",
    praise,
  );

const MARKS = [
  step(undefined, "b2", "any", "You are X. Tap any square to put a piece there.", "Good. O goes next."),
  step("x../oo./..x x", "c2", "route", "O has two in a row. Block the third square.", "Just in time."),
];

/** @type {Record<string, Lesson | undefined>} */
export const LESSONS = {
  checkers: {
    blurb: "The classic game, for two.",
    steps: [
      ...MEN,
      step(
        "B:W26:BK30",
        "30 23",
        "capture",
        "A king goes backward too. Capture White's last man.",
        "You win, since White cannot move.",
      ),
    ],
  },
  flying: {
    blurb: "Kings sweep the whole diagonal.",
    picture: "B:W18,21,K6,28,30:BK4,5,12,K27",
    steps: [...MEN, ...FLYING_KING],
  },
  super: {
    blurb: "Four players, and four ranks to climb.",
    steps: [
      SUPER_START,
      SUPER_CAPTURE,
      ...SUPER_RANKS,
      superFinish("White is out. The last player left wins."),
    ],
  },
  "super-partners": {
    blurb: "Two against two, with the player opposite.",
    picture: "red:red=f3,Kg6,h3,j3,Sj9,e2:white=b5,c8,Kd7,c10:blue=g12,QLh9,i12,e12,h13:black=l7,m6,Kk6,l9",
    steps: [
      SUPER_START,
      step(
        four("f3", "a4", "g4"),
        "f3 h5",
        "route",
        "Blue is your partner. Hop over the blue man.",
        "A partner's piece stays on the board.",
      ),
      SUPER_CAPTURE,
      ...SUPER_RANKS,
      superFinish("White is out. You and Blue win once Black is out too."),
    ],
  },
  tictactoe: {
    blurb: "Three in a row.",
    picture: "x.o/.xo/..x o",
    steps: [
      ...MARKS,
      step(
        "xx./oo./... x",
        "c3",
        "route",
        "Now make three in a row yourself.",
        "You win. Rows, columns and diagonals all count.",
      ),
    ],
  },
  "tictactoe-dynamic": {
    blurb: "Three pieces each, which then slide.",
    picture: "xx./oox/o.. x",
    steps: [
      ...MARKS,
      step(
        "xx./oox/o.. x",
        "c2 c3",
        "route",
        "With three pieces down, you slide one to a neighbouring square. Slide into a row of three.",
        "You win.",
      ),
    ],
  },
  pool: {
    blurb: "Flying kings, and men that capture backward.",
    picture: "B:W14,20,21,K7,28,30:B1,5,12,18,K27",
    steps: [
      ...MEN,
      step(
        "B:W14,32:B18",
        "18 9",
        "capture",
        "A man captures backward too. Jump back.",
        "You must, if you can.",
      ),
      ...FLYING_KING,
    ],
  },
  russian: {
    blurb: "Crowned in mid-capture, a man flies on.",
    picture: "W:Wa1,c3,g3,b6,Ke1:Ba7,c7,f6,h6,h8",
    steps: [
      ...LETTERED_MEN,
      step(
        "W:Wb6:Bc7,f6,h8",
        "b6 d8 h4",
        "capture",
        "Jump on to the far row. Your man is crowned at once, so capture again from afar.",
        "Two pieces, and a king.",
      ),
      LETTERED_KING,
    ],
  },
  brazilian: {
    blurb: "You must take the most pieces.",
    picture: "W:Wa1,a3,h2,e3,Kg1:Bb4,d6,g3,f8,h8",
    steps: [
      ...LETTERED_MEN,
      step(
        "W:Wa3,h2:Bb4,d6,g3",
        "a3 c5 e7",
        "capture",
        "Two of your men can capture. Play the one that takes more.",
        "Only the longest capture is allowed.",
      ),
      LETTERED_KING,
    ],
  },
};
