export const benchProblems = {
  'call-asks': 'Codex te preguntaría antes de ejecutar {tool}. Esta llamada es real y puede modificar cosas.',
  'call-refused':
    'Codex rechazaría ejecutar {tool}: necesita aprobación y la política de aprobación es «never». Esta llamada es real y puede modificar cosas.',
  'call-crashed':
    '{how, select, exited {El servidor terminó con el código {code} durante la llamada.} killed {El servidor terminó por {signal} durante la llamada.} other {El servidor cerró su salida durante la llamada.}} Codex indicaría «Transport closed» y no lo reiniciaría.',
  'call-timeout':
    'Sin respuesta en {seconds, number} s, el tool_timeout_sec del servidor. Codex también cancelaría la llamada, por mucho progreso que notifique.',
  'reply-lost':
    'La respuesta se perdió porque el servidor escribió otro texto en la misma línea de stdout. Codex esperaría {seconds, number} s e indicaría que se agotó el tiempo de espera.',
  'reply-dropped':
    'El servidor envió una línea de más de {mebibytes} MiB y ninguna respuesta después. Codex descartaría la línea, esperaría {seconds, number} s e indicaría que se agotó el tiempo de espera.',
  'reply-too-large':
    'El servidor envió una línea de más de {mebibytes} MiB. Codex cerraría la conexión definitivamente e indicaría «Transport closed».',
  'result-invalid':
    'El resultado no tiene un {field} válido. En Codex, la llamada fallaría con «Unexpected response type».',
  'input-endless': 'El servidor seguía pidiendo datos tras {rounds} rondas. Codex también desistiría aquí.',
  'input-unsupported': 'El servidor pidió {method}, que Codex no ofrece. En Codex, la llamada fallaría.',
  'visit-needed': 'El servidor pide que visites primero esta dirección. Después, repite la llamada.',
  'task-only':
    'Esta herramienta solo se ejecuta como tarea, y así la llamó Patchbay. Codex no lo hace, y el servidor rechazaría su llamada.',
  'result-gone': 'Este resultado ya no se conserva. Vuelve a enviar la solicitud.',
};
