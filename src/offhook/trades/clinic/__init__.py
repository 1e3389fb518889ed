"""Clinics: patients, emergencies and medicines."""
