package engine

// MaxCards is the size of the largest deck.
const MaxCards = 104

// A Tag follows one card through a game. It is the card's index in the order of dealing,
// so it tells nothing about its face.
type Tag uint8

// A Pile is a stack of cards, listed from the covered end.
type Pile struct {
	size, down uint8
	cards      [MaxCards]Card
	tags       [MaxCards]Tag
}

// Len returns the number of cards.
func (p *Pile) Len() int { return int(p.size) }

// Down returns how many of a column's cards lie face down.
func (p *Pile) Down() int { return int(p.down) }

// Cards returns the cards. The slice is the pile's own: read it before the next move.
func (p *Pile) Cards() []Card { return p.cards[:p.size] }

// Tags returns the cards' tags, on the same terms as Cards.
func (p *Pile) Tags() []Tag { return p.tags[:p.size] }

// Last returns the uncovered card. The pile must not be empty.
func (p *Pile) Last() Card { return p.cards[p.size-1] }

func (p *Pile) add(c Card, t Tag) {
	p.cards[p.size], p.tags[p.size] = c, t
	p.size++
}

// give moves the last n cards to another pile, keeping their order.
func (p *Pile) give(to *Pile, n uint8) {
	from, at := int(p.size-n), int(to.size)
	p.size, to.size = p.size-n, to.size+n
	// Most groups are too short to repay a call to copy.
	for i := range int(n) {
		to.cards[at+i], to.tags[at+i] = p.cards[from+i], p.tags[from+i]
	}
}

// turnOnto moves the last n cards to another pile one at a time, reversing their order.
func (p *Pile) turnOnto(to *Pile, n uint8) {
	for range n {
		p.size--
		to.add(p.cards[p.size], p.tags[p.size])
	}
}

func (p *Pile) endsInRun() bool {
	if int(p.size-p.down) < RunLength || p.Last().Rank() != Ace {
		return false
	}
	ace := p.Last()
	for i := 1; i < RunLength; i++ {
		if p.cards[p.Len()-1-i] != ace+Card(i) {
			return false
		}
	}
	return true
}
