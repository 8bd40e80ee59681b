//go:build !windows

package cli

// systemLangs returns nothing: here the environment alone holds the locale.
func systemLangs() []string { return nil }
