package templates

import "strings"

// An agentMark is a word of a User-Agent header, and the name that it stands for.
type agentMark struct{ word, name string }

// Most agents name others too, so in both lists the first match counts.
var (
	browserMarks = []agentMark{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"OPT/", "Opera"}, {"YaBrowser/", "Yandex Browser"},
		{"SamsungBrowser/", "Samsung Internet"}, {"Vivaldi/", "Vivaldi"}, {"DuckDuckGo/", "DuckDuckGo"}, {"Silk/", "Silk"},
		{"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"CriOS/", "Chrome"}, {"Chrome/", "Chrome"}, {"Safari/", "Safari"},
	}
	systemMarks = []agentMark{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"CrOS", "Chromebook"},
		{"Windows", "Windows"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},
	}
)

func firstMark(agent string, marks []agentMark) string {
	for _, mark := range marks {
		if strings.Contains(agent, mark.word) {
			return mark.name
		}
	}
	return ""
}

// deviceName returns a name such as "Firefox on Android". None of the header's own text is in it.
func (p Page) deviceName(agent string) string {
	browser, system := firstMark(agent, browserMarks), firstMark(agent, systemMarks)
	switch {
	case browser != "" && system != "":
		return p.T("devices.list.name", "browser", browser, "system", system)
	case browser+system != "":
		return browser + system
	}
	return p.T("devices.list.unknown")
}
