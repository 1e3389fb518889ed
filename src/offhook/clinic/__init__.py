"""The sample receptionist, with faults that can be switched on."""
