"""The checks that know a rate is being bargained over."""
