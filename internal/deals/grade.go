package deals

import (
	"fmt"
	"strings"
)

// A Grade says how hard a winnable deal is for a person. Its values are stored in databases.
type Grade uint8

// The grades.
const (
	Ungraded Grade = iota
	Easy
	Medium
	Hard
)

var gradeNames = [...]string{"ungraded", "easy", "medium", "hard"}

// String returns the grade's permanent name, such as "easy".
func (g Grade) String() string { return gradeNames[g] }

// ParseGrade reads a grade's name, in any case.
func ParseGrade(text string) (Grade, error) {
	for g, name := range gradeNames {
		if strings.EqualFold(name, strings.TrimSpace(text)) {
			return Grade(g), nil
		}
	}
	return Ungraded, fmt.Errorf("unknown grade %.20q: choose easy, medium or hard", text)
}
