// Package hint advises a player from the visible cards alone: what to play, how
// likely a win is, whether the game is stuck, and how a decided game plays out.
//
// Every answer is a pure function of the view's cards, and the same on every
// platform. The functions leave the view unchanged and are safe for concurrent use.
package hint
