"""Starts the tutor: `streamlit run app.py`, or just `rummy`."""

from tutor.web.site import main

main()
