owns_licence = false
