//! Reviews a pull request on GitHub with stayput.
