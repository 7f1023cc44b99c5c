<conta instalacao="4201" mes="2026-11"/>
