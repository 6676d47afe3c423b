note-practice = 🔁 Práctica: esta palabra se te escapó antes.

practice-progress = La adivinaste { $wins } de { $most } veces. Al llegar a { $most }, sale de tu práctica.
practice-empty = Aún no hay nada que practicar. Aquí vuelven las palabras que no adivinas, así que juega primero una partida.
practice-later = Por ahora no hay nada que practicar. La próxima palabra vuelve en { $time }.

button-practice = Práctica
button-practice-next = Practicar otra palabra

command-practice = Practicar las palabras que no adivinaste
