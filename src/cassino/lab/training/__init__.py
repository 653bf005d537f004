"""The compiled stages of training. `cassino.lab.train` runs them."""
