package cli

import "golang.org/x/sys/windows"

// systemLangs returns the languages that the user has chosen for Windows, best first.
func systemLangs() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return names
}
