// Package recent has a map of bounded size, for caches.
package recent

import "sync"

// A Map keeps the entries that were used lately: at least as many as its size,
// and at most twice that. It is safe for concurrent use.
type Map[K comparable, V any] struct {
	size int
	mu   sync.Mutex
	// When the newer generation is full, the older is dropped.
	newer, older map[K]V
}

// NewMap returns an empty map of that size.
func NewMap[K comparable, V any](size int) *Map[K, V] {
	return &Map[K, V]{size: size, newer: map[K]V{}}
}

// Get returns the key's value, which counts as a use.
func (m *Map[K, V]) Get(key K) (value V, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if value, ok = m.newer[key]; !ok {
		if value, ok = m.older[key]; ok {
			m.put(key, value)
		}
	}
	return value, ok
}

// Put sets the key's value.
func (m *Map[K, V]) Put(key K, value V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.put(key, value)
}

func (m *Map[K, V]) put(key K, value V) {
	if _, there := m.newer[key]; !there && len(m.newer) >= m.size {
		m.older, m.newer = m.newer, map[K]V{}
	}
	m.newer[key] = value
}

// Delete forgets the key.
func (m *Map[K, V]) Delete(key K) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.newer, key)
	delete(m.older, key)
}
