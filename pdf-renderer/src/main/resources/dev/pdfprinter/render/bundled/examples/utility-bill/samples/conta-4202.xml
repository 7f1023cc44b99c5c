<conta instalacao="4202" mes="2026-11"/>
