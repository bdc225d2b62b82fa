package locale

import (
	"testing"
	"time"
)

func TestWords(t *testing.T) {
	en, ru := Default(), Choose("ru", "")
	day := time.Date(2026, time.May, 9, 0, 0, 0, 0, time.UTC)
	for got, want := range map[string]string{
		en.N("count.moves", 1):             "1 move",
		en.N("count.moves", 1200):          "1,200 moves",
		ru.N("count.moves", 21):            "21 ход",
		ru.N("count.moves", 3):             "3 хода",
		ru.N("count.moves", 12):            "12 ходов",
		en.Number(-123456):                 "-123,456",
		ru.Number(1234567):                 "1\u00a0234\u00a0567",
		en.Percent(999, 1000):              "99%",
		en.Percent(1, 1000):                "1%",
		en.Percent(0, 0):                   "0%",
		ru.Percent(3, 3):                   "100\u00a0%",
		en.Date(day):                       "9 May 2026",
		ru.Date(day):                       "9 мая 2026",
		en.CardName("TS"):                  "ten of spades",
		Clock(247 * time.Second):           "4:07",
		Clock(time.Hour + 247*time.Second): "1:04:07",
		en.T("no.such.key"):                Missing + "no.such.key⟧",
		ru.fill("", parseText("{Card} идёт на {onto:acc}"), []any{"card", Card("QH"), "onto", Card("KC")}): "Дама червей идёт на короля треф",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestChoose(t *testing.T) {
	for _, c := range []struct{ chosen, accept, want string }{
		{"", "", "en"},
		{"", "ru-RU,ru;q=0.9,en;q=0.8", "ru"},
		{"", "en-GB,ru;q=0.5", "en"},
		{"", "de, RU;q=0.7", "ru"},
		{"", "uk", "en"},
		{"", "fr", "en"},
		{"", ";;=", "en"},
		{"en", "ru", "en"},
		{"ru", "en", "ru"},
		{"xx", "ru", "ru"},
	} {
		if got := Choose(c.chosen, c.accept).Code(); got != c.want {
			t.Errorf("Choose(%q, %q) = %s, want %s", c.chosen, c.accept, got, c.want)
		}
	}
}
